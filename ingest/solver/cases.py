"""Clues whose value may be open, because a variant has changed what its number means."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from ingest.geometry import Point

Lit = int  # an atom; minus negates it
P = TypeVar("P", bound=Point)
V = TypeVar("V")
W = TypeVar("W")


class Cases(dict[P, V]):
    """As a mapping, the clues that are certain. `Program.each` also goes through every case of the others."""

    def __init__(self, certain: Mapping[P, V], cases: Iterable[tuple[P, V, Lit]] = ()) -> None:
        super().__init__(certain)
        self.cases = list(cases)  # a place, a value, and that the clue there has that value

    def map(self, change: Callable[[P, V], W]) -> "Cases[P, W]":
        certain = {at: change(at, value) for at, value in self.items()}
        return Cases(certain, ((at, change(at, value), lit) for at, value, lit in self.cases))

    def only(self, is_wanted: Callable[[P], bool]) -> "Cases[P, V]":
        certain = {at: value for at, value in self.items() if is_wanted(at)}
        return Cases(certain, (case for case in self.cases if is_wanted(case[0])))

    def possible(self, at: P) -> list[V]:
        """Every value that the clue may have. A `?` has none."""
        return [self[at]] if at in self else [value for place, value, _ in self.cases if place == at]
