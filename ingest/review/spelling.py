"""Clues and params as a person types them."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from ingest.archive.parsing import parse_json
from ingest.geometry import Point
from ingest.model.board import Mark
from ingest.model.errors import InputError
from ingest.params import find_param

_DIRECTIONS = {"^": "up", "v": "down", "<": "left", ">": "right"}
_SIGNS = {direction: sign for sign, direction in _DIRECTIONS.items()}


def spell_clues(marks: Iterable[Mark]) -> str:
    return " ".join((mark.text or "") + _SIGNS.get(mark.direction or "", "") for mark in marks)


def read_clues(typed: str, at: Point) -> Iterator[Mark]:
    """`1 3` is two clues, and `12>` points right."""
    for word in typed.replace(",", " ").split():
        direction = _DIRECTIONS.get(word[-1]) if len(word) > 1 else None
        yield Mark(kind="text", at=at, text=word[:-1] if direction else word, direction=direction)


def spell_param(name: str, value: Any) -> str:
    """The short way if it reads back as the same value, and otherwise JSON."""
    param = find_param(name)
    with suppress(InputError):
        short = param.spell(value) if param and param.fits(value) else str(value)
        if read_param(name, short) == value:
            return short
    return json.dumps(value, ensure_ascii=False)


def param_hint(name: str) -> str:
    """What to show in an empty field."""
    param = find_param(name)
    return (param.if_absent or spell_param(name, param.example)) if param else ""


def read_param(name: str, typed: str) -> Any:
    """The param's own short way, such as `3 2 2 1`. Anything else is JSON or a word."""
    param = find_param(name)
    if param and (value := param.parse(typed)) is not None:
        return value
    typed = typed.strip()
    if typed.isalpha():
        return typed
    try:
        return parse_json(typed.encode())
    except InputError:
        raise InputError("bad-param", f"The value of {name} is not a number, a word or JSON.") from None
