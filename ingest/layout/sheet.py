"""What layout is handed, and what it gives back. Boxes are in the pixels of the upright page."""

from dataclasses import dataclass

from ingest.geometry import Box
from ingest.model.claims import Claims
from ingest.model.claims import Role as Role
from ingest.model.document import Publication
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
class Sheet:
    """One page without its pixels."""

    number: int
    width: float
    height: float
    words: tuple[Word, ...] = ()
    links: tuple[PageLink, ...] = ()
    grids: tuple[GridBox, ...] = ()
    is_scanned: bool = False  # its words come from OCR


@dataclass(frozen=True)
class Description:
    publication: Publication
    captions: dict[int, tuple[Claims, ...]]  # by page number, in the order of the sheet's grids
    holds_mostly: Role = "puzzle"  # as its title says
    gridless: tuple[tuple[int, str], ...] = ()  # the page and text of each puzzle label that has no grid
