"""The commonest part of a body: a code, its meaning, and the places that it is laid over."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Generic

from ingest.geometry import Point
from ingest.model.ink import Ink, Inks
from ingest.notation.puzzlink import meanings
from ingest.notation.puzzlink.body import Body, InkedBoard, damaged
from ingest.notation.puzzlink.codes import BITS, NUM, hex_numbers, skips
from ingest.notation.puzzlink.coding import Code, Runs, Token, V
from ingest.notation.puzzlink.meanings import Meaning, drawn, meant_by
from ingest.notation.puzzlink.places import Places, cells

# Some sources colour a symbol whose colour says nothing, and some leave it out.
_IDLE_COLORS = ("", "white", "black")


@dataclass(frozen=True)
class Coded(Generic[V]):
    """The value to write is found by trying those of the code. Where they are too many, `back` gives it."""

    code: Code[V]
    meaning: Meaning[V]
    on: Places = cells
    back: Callable[[Sequence[Ink]], V | None] | None = None

    def read(self, body: Body, inked: InkedBoard) -> None:
        places = self.on(inked)
        for place, value in self.code.read(body, len(places)).items():
            self.draw(value, places[place], inked)

    def draw(self, value: V, at: Point, inked: InkedBoard) -> None:
        if not meant_by(self.meaning, value):
            raise damaged(f"has a clue at {list(at)} that its genre does not have")
        inked.inks[at] += drawn(self.meaning, value)

    def write(self, inked: InkedBoard) -> str:
        return self.spell(inked, lambda at: self.value(inked.inks[at]))

    def spell(self, inked: InkedBoard, value_at: Callable[[Point], V | None]) -> str:
        places = self.on(inked)
        values = {n: value_at(at) for n, at in enumerate(places) if inked.inks.get(at)}
        return self.code.write({n: value for n, value in values.items() if value is not None}, len(places))

    def value(self, inks: Sequence[Ink]) -> V | None:
        if self.back:
            return self.back(inks)
        ours = tuple(sorted(filter(None, map(self._as_ours, inks))))
        if not ours or ours in self._values:
            return self._values.get(ours)
        numbers = (int(ink.text) for ink in ours if ink.text.isdecimal() and len(ink.text) < 9)
        large = self.code.large_values(numbers)
        return next((value for value in large if tuple(sorted(drawn(self.meaning, value))) == ours), None)

    def _as_ours(self, ink: Ink) -> Ink | None:
        """None for the ink of another part."""
        if _sort_of(ink) in self._sorts:
            return ink
        recolored = (ink._replace(color=color) for color in _IDLE_COLORS if not (color and ink.color))
        return next((i for i in recolored if ink.kind == "symbol" and _sort_of(i) in self._sorts), None)

    @cached_property
    def _values(self) -> dict[Inks, V]:
        values = reversed(list(self.code.values()))
        return {tuple(sorted(inks)): value for value in values if (inks := drawn(self.meaning, value))}

    @cached_property
    def _sorts(self) -> set[Ink]:
        return {_sort_of(ink) for inks in self._values for ink in inks}


@lru_cache(maxsize=4096)
def _sort_of(ink: Ink) -> Ink:
    return ink._replace(text=re.sub("[0-9]+", "0", ink.text), direction="")


@dataclass(frozen=True)
class ByPlace(Generic[V]):
    """A code whose values have another meaning at some of its places."""

    usual: Coded[V]
    where: Callable[[Point], bool]
    meaning: Meaning[V]

    def read(self, body: Body, inked: InkedBoard) -> None:
        places = self.usual.on(inked)
        for place, value in self.usual.code.read(body, len(places)).items():
            self._at(places[place]).draw(value, places[place], inked)

    def write(self, inked: InkedBoard) -> str:
        return self.usual.spell(inked, lambda at: self._at(at).value(inked.inks[at]))

    def _at(self, place: Point) -> Coded[V]:
        return self._other if self.where(place) else self.usual

    @cached_property
    def _other(self) -> Coded[V]:
        return replace(self.usual, meaning=self.meaning)


def spelled(
    tokens: Mapping[str, str],
    skip: str | Mapping[str, int] = "",
    numbers: Meaning[int] | None = None,
    on: Places = cells,
) -> Coded[Inks]:
    """A code of a genre's own: the token that some characters draw, where `.` is an empty place.

    `skip` passes one place, the next digit two, and so on to `z`; or it lists how many each text passes.
    With `numbers`, what is left of `0`-`f`, `-` with two hex digits, and `.` are numbers of that meaning.
    """

    def spellings() -> Iterator[Token[Inks]]:
        yield from ((text, drawn(token, 0) or None, 1) for text, token in tokens.items())
        if isinstance(skip, str):
            yield from skips(skip) if skip else ()
        else:
            yield from ((text, None, span) for text, span in skip.items())
        for text, value, _ in hex_numbers() if numbers else ():
            if text not in tokens and (inks := drawn(numbers or "", value)):
                yield text, inks, 1

    return Coded(Runs(spellings), tuple, on)


NUMBERS = Coded(NUM, meanings.number)
HOLES = Coded(BITS, "_")
BLACK_CELLS = Coded(BITS, "#")
