"""What layout is handed. Boxes are in the pixels of the upright page."""

from dataclasses import dataclass

from ingest.geometry import Box
from ingest.pages.words import PageLink, Word


@dataclass(frozen=True)
class GridBox:
    box: Box  # round the playing area
    rows: int
    cols: int

    @property
    def cell(self) -> float:
        return (self.box[2] - self.box[0]) / max(1, self.cols)


@dataclass(frozen=True)
class PageWords:
    """One page without its pixels."""

    number: int
    width: float
    height: float
    words: tuple[Word, ...] = ()
    links: tuple[PageLink, ...] = ()
    grids: tuple[GridBox, ...] = ()
    is_scanned: bool = False  # its words come from OCR
