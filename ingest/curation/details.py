"""A puzzle's details as a person gives them."""

import datetime
import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from ingest.archive.decision import CREDITS, RULES
from ingest.archive.filters import ROLES
from ingest.archive.judging import variant_called
from ingest.model.errors import InputError
from ingest.text.option import read_option
from ingest.text.title import as_id
from ingest.variants import variant_ids

DETAILS = (*CREDITS, *RULES)
_NOTHING = ("", "none")


def read_details(given: Mapping[str, object]) -> dict[str, Any]:
    """None, or an empty text, takes a detail away. `setter` is another name for `author`."""
    details: dict[str, Any] = {}
    for name, value in given.items():
        field = "author" if name == "setter" else name
        if field not in DETAILS:
            raise InputError("bad-detail", f"A puzzle has no detail {name!r}. It has {', '.join(DETAILS)}.")
        is_list = isinstance(value, Iterable) and not isinstance(value, str)
        text = (
            ",".join(map(str, value))
            if is_list and isinstance(value, Iterable)
            else ""
            if value is None
            else str(value)
        )
        text = " ".join(text.encode(errors="replace").decode().split())
        details[field] = _READERS[field](text) if field in _READERS else text or None
    if genre := details.get("genre"):
        # It need not have rules here, and may name variants: "killer sudoku".
        chosen = read_option(genre)
        details["genre"] = None if as_id(genre) in _NOTHING else chosen.genre
        if chosen.variants:
            details["variants"] = sorted({*details.get("variants", ()), *chosen.variants})
    return details


def spell_detail(value: object) -> str:
    """As `read_details` takes it."""
    return " ".join(value) if isinstance(value, list | tuple) else "" if value is None else str(value)


def _date(text: str) -> str | None:
    try:
        return datetime.date.fromisoformat(text).isoformat() if text else None
    except ValueError:
        raise InputError(
            "bad-detail", f"{text!r} is not a day. Write it as 2024-03-09, the year first."
        ) from None


def _points(text: str) -> float | None:
    if not text:
        return None
    with suppress(ValueError):
        if math.isfinite(points := float(text.replace(",", "."))) and points >= 0:
            return points if points % 1 else int(points)
    raise InputError("bad-detail", f"{text!r} is not a number of points, such as 15 or 2.5.")


def _variants(text: str) -> list[str]:
    """Between commas or spaces, though the name of one that we know may have a space in it."""
    parts = ([part] if variant_called(part) in variant_ids() else part.split() for part in text.split(","))
    return sorted({variant_called(name) for names in parts for name in names} - {*_NOTHING})


def _role(text: str) -> str:
    if text.lower() not in ROLES:
        raise InputError(
            "bad-detail", f"{text!r} is not a role. A grid is a puzzle, an example or a solution."
        )
    return text.lower()


_READERS = {"date": _date, "points": _points, "variants": _variants, "role": _role}
