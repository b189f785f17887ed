"""A page as its reader sees it. Every box is in pixels of `Page.pixels`."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ingest.geometry import Box
from ingest.pages.words import PageLink, Word

__all__ = ["PIXEL_BUDGET", "Page", "PageLink", "Pixels", "Word", "turn_box"]

Pixels = NDArray[np.uint8]  # 0 black to 255 white: grey, or red, green and blue along a third axis

# A larger page is scaled down to this: A3 at 250 dpi, or a phone's photo.
PIXEL_BUDGET = 12_500_000


@dataclass(frozen=True)
class Page:
    number: int  # from 1
    pixels: Pixels  # grey
    scale: float  # pixels to one unit of the source: a PDF's point, a picture's pixel
    words: tuple[Word, ...] = ()  # the visible text layer
    links: tuple[PageLink, ...] = ()
    turns: int = 0  # quarter turns anticlockwise from the page as displayed
    stretch: float = 1.0  # how much more than `scale` the source's height was scaled: a fax's dots are tall
    color: Pixels | None = None  # the same page in red, green and blue; None if it is all grey
    typed_entries: tuple[Box, ...] = ()  # form fields that someone has filled in, which are not shown

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    def turned(self, turns: int) -> "Page":
        """The same page after more quarter turns anticlockwise."""
        if turns % 4 == 0:
            return self
        size = self.width, self.height
        return replace(
            self,
            pixels=np.ascontiguousarray(np.rot90(self.pixels, turns)),
            color=None if self.color is None else np.ascontiguousarray(np.rot90(self.color, turns)),
            words=tuple(
                replace(word, box=turn_box(word.box, turns, *size), turns=(word.turns - turns) % 4)
                for word in self.words
            ),
            links=tuple(replace(link, box=turn_box(link.box, turns, *size)) for link in self.links),
            typed_entries=tuple(turn_box(box, turns, *size) for box in self.typed_entries),
            turns=(self.turns + turns) % 4,
        )

    def to_source(self, box: Box) -> Box:
        """A box in the source's units, on the page as displayed."""
        x0, top, x1, bottom = turn_box(box, -self.turns, self.width, self.height)
        across, down = self.scale, self.scale * self.stretch
        return x0 / across, top / down, x1 / across, bottom / down

    def point_to_source(self, x: float, y: float) -> tuple[float, float]:
        return self.to_source((x, y, x, y))[:2]


def turn_box(box: Box, turns: int, width: float, height: float) -> Box:
    """Where a box lands when its page of this size is turned anticlockwise."""
    x0, top, x1, bottom = box
    for _ in range(turns % 4):
        x0, top, x1, bottom = top, width - x1, bottom, width - x0
        width, height = height, width
    return x0, top, x1, bottom
