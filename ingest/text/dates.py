"""Days, as headings and covers print them."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache

from ingest.model.heading import Day
from ingest.text.language import entries, languages

_LEAP_YEAR = 2000


@cache
def _months() -> dict[str, int]:
    listed = (entries(language["words"].get("months", "")) for language in languages().values())
    return {name: n for months in listed for n, names in enumerate(months, 1) for name in names.split()}


@cache
def _patterns() -> list[re.Pattern[str]]:
    month = rf"(?P<month>{'|'.join(sorted(_months(), key=len, reverse=True))})\b\.?"
    ordinal, year = r"(?:st|nd|rd|th|er|\.)?", r"(?P<year>(?:19|20)\d\d)"
    day, until = rf"(?P<day>\d\d?){ordinal}", rf"(?P<until> ?[-–] ?\d\d?{ordinal})?"
    forms = (
        rf"{year} ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)(?: ?日|\b)",
        r"(?P<month>\d\d?) ?月 ?(?P<day>\d\d?) ?日",
        rf"(?P<day>\d\d?)(?P<sign>[./-]) ?(?P<month>\d\d?)(?P=sign) ?{year}\b",
        rf"{month} {day}{until}(?:,? ?{year})?(?!\w)",
        rf"{day}{until} (?:of )?{month}(?:,? {year})?(?!\w)",
        rf"{month},? {year}\b",
    )
    return [re.compile(rf"(?<![a-z\d.#]){form}") for form in forms]


def find_dates(folded: str) -> Iterator[tuple[re.Match[str], Day | None]]:
    """From left to right. A month, a span of days and "1/2/2020", which may be either, have no Day."""
    if not re.search(r"\d", folded):
        return
    end = 0
    found = (match for pattern in _patterns() for match in pattern.finditer(folded))
    for match in sorted(found, key=lambda match: (match.start(), -match.end())):
        if match.start() >= end:
            end = match.end()
            yield match, _day(match.groupdict())


def _day(parts: dict[str, str | None]) -> Day | None:
    if not parts.get("day") or parts.get("until"):
        return None
    name, day = parts["month"] or "", int(parts["day"] or 0)
    month = int(name) if name.isdecimal() else _months()[name]
    if parts.get("sign") == "/" and day != month:
        if max(day, month) <= 12:
            return None
        day, month = max(day, month), min(day, month)
    found = Day(month, day, int(parts["year"] or 0) or None) if parts.get("year") else Day(month, day)
    return found if _as_date(found, _LEAP_YEAR) else None


def _as_date(day: Day, year: int) -> date | None:
    try:
        return date(day.year or year, day.month, day.day)
    except ValueError:
        return None


def known_months(folded: str) -> list[tuple[int, int]]:
    """The year and the month of each date that has a year; a year alone stands for its middle."""
    dated = [(m["year"], m["month"]) for m, _ in find_dates(folded) if m.groupdict().get("year")]
    found = [(int(year), _months().get(month) or int(month)) for year, month in dated]
    return found or [(int(year), 6) for year in re.findall(r"(?<![\w.#])(?:19|20)\d\d\b", folded)]


def as_iso(day: Day, known: Sequence[tuple[int, int]]) -> str | None:
    """A day with no year is put in the year that brings it nearest to one of the `known` months."""
    years = [
        (abs(12 * step + day.month - month), abs(step), year + step)
        for year, month in known
        for step in (0, -1, 1)
    ]
    if not (day.year or years):
        return None
    full = _as_date(day, day.year or min(years)[2])
    return full.isoformat() if full else None
