"""A reading held against the second reader's."""

from collections.abc import Iterator

import numpy as np

from ingest.geometry import Point
from ingest.model.drawing import Drawing
from ingest.pages.page import Pixels
from ingest.vision.audit.aspects import ASPECTS, DIGITS, index_of, point_at
from ingest.vision.audit.limits import is_beyond_it
from ingest.vision.audit.network import Odds
from ingest.vision.audit.support import Support
from ingest.vision.lattice import Ruling

LEAST_SUPPORT = 0.02
_LEAST_FOR_GLYPH = 0.005  # the glyph classifier knows many more typefaces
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
    def __init__(self, picture: Pixels, odds: Odds, ruling: Ruling, drawing: Drawing) -> None:
        self._odds, self._drawing = odds, drawing
        self._support = Support(self._odds, drawing.board, picture, ruling)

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
        return self._covers(at) and bool(self._odds["text"][index_of(at)][DIGITS].sum() > 0.5)

    def _covers(self, at: Point) -> bool:
        return all(0 < n < size - 1 for n, size in zip(index_of(at), self._odds["text"].shape, strict=False))
