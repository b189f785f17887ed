"""The three ways in which a puzz.link body holds a param."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

Rows = list[str]  # a polyomino, in `#` and `.`


@dataclass(frozen=True)
class AsNumber:
    """`2/`. `read` raises ValueError, with words to follow "The link", for a number with no meaning."""

    read: Callable[[int], Any] = int
    write: Callable[[Any], object] = str


@dataclass(frozen=True)
class AsPieces:
    """`/COUNT/piece/piece...`, or a set by its letter: `//p`."""

    sets: Mapping[str, list[Rows]]
    read: Callable[[list[Rows]], Any] = list
    write: Callable[[Any], Any] = lambda rows: rows  # one entry of the value as a piece


@dataclass(frozen=True)
class AsFields:
    """`/COUNT/field/field...`. `read` raises ValueError in the same way."""

    read: Callable[[str], Any] = str
    write: Callable[[Any], str] = str
    sets: Callable[[str], Any] = lambda _: None  # the value of `//NAME`, if there is such a set
    set_name: Callable[[Any], str | None] = lambda _: None


InLink = AsNumber | AsPieces | AsFields
