"""Params that are printed as a line of text."""

import re
from collections.abc import Callable, Iterator, Sequence
from string import ascii_uppercase
from typing import Annotated, Any

from pydantic import Field, StrictInt

from ingest.model.legend import LegendItem, LegendText
from ingest.params._links import AsNumber
from ingest.params._param import LARGEST, Finding, Param

TO = r" ?(?:[-–—−~〜～]|\.\.+|…|to|through|thru) ?"

_NUMBERS = {word: n for n, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)}
# "No two stars touch" counts nothing.
_NO_COUNT = re.compile(r"(?i)\b(?:no|any|between|than|most|if) $")
_RANGE = re.compile(rf"([0-9]{{1,4}}|[A-Z]){TO}([0-9]{{1,4}}|[A-Z])")


def lines_of(legend: Sequence[LegendItem]) -> Iterator[LegendText]:
    return (item for item in legend if isinstance(item, LegendText))


def in_lines(parse: Callable[[str], Any]) -> Callable[[Sequence[LegendItem]], Iterator[Finding]]:
    """A `read` from a function of one whole line, less its brackets, that gives a value or None."""

    def read(legend: Sequence[LegendItem]) -> Iterator[Finding]:
        for line in lines_of(legend):
            if (value := parse(unbracketed(line.text))) is not None:
                yield Finding(value, [line])

    return read


def unbracketed(text: str) -> str:
    return text.strip("()[]{}（） ")


def listed(text: str) -> list[str]:
    """The members of a range such as `A-C`, a list such as `1,2,3`, or a word."""
    found = _RANGE.fullmatch(text)
    if not found:
        is_list = "," in text or " " in text
        return re.split(r"[, ]+", text) if is_list else list(text) if text.isalpha() else []
    first, last = found.groups()
    if first.isdecimal() and last.isdecimal():
        return [str(number) for number in range(int(first), int(last) + 1)]
    return [letter for letter in ascii_uppercase if first <= letter <= last] if first.isalpha() else []


def count_from_one(text: str) -> int | None:
    """N, of `1-N` or `1, 2, ..., N`."""
    members = listed(text)
    return len(members) if len(members) > 1 and members == [str(n + 1) for n in range(len(members))] else None


def _number(match: re.Match[str]) -> int:
    word = next(filter(None, match.groups()))
    return _NUMBERS.get(word.casefold()) or int(word)


def _pattern(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace("<n>", rf"([0-9]{{1,4}}|{'|'.join(_NUMBERS)})"), re.IGNORECASE)


def number_param(
    name: str,
    *,
    caption: str,
    line: str | None = None,
    prose: str | None = None,
    least: int = 1,
    **more: Any,
) -> Param[int]:
    """A whole number. `caption` draws it, with `{}` for the number.

    `line` must match a whole line beside the grid, and `prose` is sought in headings and rules. In both
    patterns `<n>` stands for the number, in figures or as a word. `N=2`, and a lone number by the grid, are
    read for any genre that asks. `more` are further fields of Param.
    """

    def read(legend: Sequence[LegendItem]) -> Iterator[Finding]:
        lines = [(item, unbracketed(item.text)) for item in lines_of(legend)]
        for item, text in lines:
            if line and (found := _pattern(line).fullmatch(text)):
                yield Finding(_number(found), [item])
            elif found := _pattern("[nk] ?[:=] ?<n>").fullmatch(text):
                yield Finding(_number(found), [item], needs_genre=True)
        # Only a mark will do: farther off, a lone number is the page's.
        if len(lines) == 1 and lines[0][0].marks and re.fullmatch("[0-9]{1,4}", lines[0][1]):
            yield Finding(int(lines[0][1]), [lines[0][0]], needs_genre=True)

    def stated(text: str) -> Iterator[int]:
        for found in _pattern(prose).finditer(text) if prose else ():
            if not _NO_COUNT.search(text[: found.start()][-10:]):
                yield _number(found)

    fields: dict[str, Any] = {"example": 2, "read": read, "stated": stated, "link": AsNumber()}
    return Param(
        name=name,
        schema=Annotated[StrictInt, Field(ge=least, le=LARGEST)],
        must=f"be a whole number from {least} to {LARGEST}",
        draw=lambda value: [LegendText(caption.format(value))],
        **(fields | more),
    )
