"""What layout is handed, and what it gives back. Boxes are in the pixels of the upright page."""

from dataclasses import dataclass, field
from typing import Literal

from ingest.geometry import Box
from ingest.model.document import Doubt, Publication
from ingest.pages.words import PageLink, Word

Role = Literal["puzzle", "example", "solution"]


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


@dataclass(frozen=True, kw_only=True)
class Caption:
    """What the booklet says of one grid."""

    genre: str | None = None  # an id; for a genre that we don't know, its name in the same form
    genre_basis: str | None = None
    variants: tuple[str, ...] = ()
    heading: str | None = None
    role: Role = "puzzle"
    role_is_stated: bool = False  # in words; the grid's content may overrule what placement suggests
    label: str | None = None
    points: int | float | None = None
    title: str | None = None
    author: str | None = None
    rules: str | None = None
    key_instructions: str | None = None
    printed_key: str | None = None
    links: tuple[str, ...] = ()
    params: dict[str, int | str] = field(default_factory=dict)  # stars, letters, max, total
    doubts: tuple[Doubt, ...] = ()


@dataclass(frozen=True)
class Description:
    publication: Publication
    captions: dict[int, tuple[Caption, ...]]  # by page number, in the order of the sheet's grids
    holds_mostly: Role = "puzzle"  # as its title says
    gridless: tuple[tuple[int, str], ...] = ()  # the page and text of each puzzle label that has no grid
