"""Clues and params as a person types them."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from ingest.archive.parsing import parse_json
from ingest.geometry import Point
from ingest.model.board import Mark
from ingest.model.errors import InputError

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
    with suppress(TypeError, InputError):
        short = str(value)
        if name in ("fleet", "shapes"):
            short = " ".join("/".join(item) if name == "shapes" else str(item) for item in value)
        if read_param(name, short) == value:
            return short
    return json.dumps(value, ensure_ascii=False)


def read_param(name: str, typed: str) -> Any:
    """A fleet is `3 2 2 1` and shapes are `##/#. ###`. Anything else is JSON or a word."""
    words = typed.replace(",", " ").split()
    if name == "fleet" and all(re.fullmatch("[0-9]{1,3}", word) for word in words):
        return sorted(map(int, words), reverse=True)
    if name == "shapes" and all(re.fullmatch("[#./]+", word) for word in words):
        return [word.split("/") for word in words]
    typed = typed.strip()
    if typed.isalpha():
        return typed
    try:
        return parse_json(typed.encode())
    except InputError:
        raise InputError("bad-param", f"The value of {name} is not a number, a word or JSON.") from None
