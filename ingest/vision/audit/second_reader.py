"""A reading held against the second reader's."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ingest.geometry import Point
from ingest.model.board import Mark
from ingest.model.drawing import Drawing, Unsure
from ingest.pages.page import Pixels
from ingest.vision.audit.aspects import ASPECTS, index_of, point_at
from ingest.vision.audit.limits import is_beyond_it
from ingest.vision.audit.network import read_places
from ingest.vision.audit.support import Support
from ingest.vision.lattice import Ruling

LEAST_SUPPORT = 0.02
_LEAST_FOR_GLYPH = 0.005  # the glyph classifier knows many more typefaces
_SURE = 0.95  # the two readers together
_LEAST_CONFIDENCE = 0.3  # below this the reader saw damage, of which the second knows little
_DIGITS = slice(1, 11)  # among the classes of text
_SEEN = {
    "text": "the text {}",
    "tens": "{} for the tens",
    "count": "{} numbers or letters",
    "shape": "the shape {}",
    "fill": "a {} symbol",
    "direction": "it pointing {}",
    "shade": "{} shading",
    "border": "a border",
    "stroke": "a line through it",
    "cage": "the side of a cage",
}
_UNSEEN = {
    "tens": "one digit",
    "count": "no text",
    "shape": "no symbol",
    "fill": "no symbol",
    "area": "a hole",
}


class SecondReader:
    def __init__(self, picture: Pixels, ruling: Ruling, drawing: Drawing) -> None:
        self._odds, self._drawing = read_places(picture), drawing
        self._support = Support(self._odds, drawing.board, picture, ruling)

    def settled(self) -> Drawing:
        """The drawing, sure of whatever both readers take for the likeliest reading."""
        drawing, unsure = self._drawing, []
        for reading in dict.fromkeys(drawing.unsure):
            if not self._confirms(reading):
                unsure.append(self._with_faint_digit(reading))
                if unsure[-1] is not reading:
                    drawing = drawing.reread(reading, unsure[-1].mark)
        return replace(drawing, unsure=tuple(unsure))

    def objections(self) -> Iterator[tuple[Point, str, str]]:
        """Each with its place, its aspect and a message."""
        for aspect, names in ASPECTS.items():
            least = _LEAST_FOR_GLYPH if aspect in ("text", "tens", "direction") else LEAST_SUPPORT
            if self._support.of[aspect].min() < least:
                for row, col in np.argwhere(self._support.pooled(aspect) < least).tolist():
                    name = names[self._odds[aspect][row, col].argmax()]
                    if is_beyond_it(self._drawing.board, point_at(row, col), aspect, name):
                        continue
                    seen = (
                        _UNSEEN.get(aspect, f"no {aspect}") if name == "none" else _SEEN[aspect].format(name)
                    )
                    yield point_at(row, col), aspect, f"A second reading has {seen} here, unlike the board."

    def sees_clue(self, at: Point) -> bool:
        return self._covers(at) and bool(self._odds["text"][index_of(at)][_DIGITS].sum() > 0.5)

    def _covers(self, at: Point) -> bool:
        return all(0 < n < size - 1 for n, size in zip(index_of(at), self._odds["text"].shape, strict=False))

    def _confirms(self, reading: Unsure) -> bool:
        is_known = reading.mark is None or reading.mark.kind in ("text", "border")
        if not (is_known and self._covers(reading.at) and reading.confidence >= _LEAST_CONFIDENCE):
            return False
        first, second = reading.confidence, self._support.for_all_at(reading.at)
        return second > 0.5 and first * second > _SURE * (first * second + (1 - first) * (1 - second))

    def _with_faint_digit(self, reading: Unsure) -> Unsure:
        """A trace of ink that the second reader can read becomes that digit, and stays unsure."""
        is_blank = not reading.runners_up and all(mark.at != reading.at for mark in self._drawing.board.marks)
        if not is_blank or not self._covers(reading.at):
            return reading
        digits = self._odds["text"][index_of(reading.at)][_DIGITS]
        if digits.max() < 0.7:
            return reading
        digit = Mark(kind="text", at=reading.at, text=str(digits.argmax()))
        return Unsure(reading.at, digit, float(digits.max()), (None,))
