"""A heading, and all that stands under it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ingest.layout.boxes import centre
from ingest.layout.page_layout import PlacedGrid
from ingest.layout.paragraphs import Paragraph
from ingest.layout.reader import Phrase
from ingest.layout.urls import PrintedLink


@dataclass(eq=False)
class Section:
    page: int
    heading: Phrase | None = None
    parent: "Section | None" = None  # the nearest one under a larger heading
    is_part: bool = False  # "Solutions", "Round 2": it names no genre and may hold several
    phrases: list[Phrase] = field(default_factory=list)
    opening: list[Phrase] = field(default_factory=list)  # those of them before its text and its grids
    paragraphs: list[Paragraph] = field(default_factory=list)
    links: list[tuple[int, PrintedLink]] = field(default_factory=list)  # with their pages
    grids: list[PlacedGrid] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.phrases or self.paragraphs or self.grids)

    @property
    def has_rules(self) -> bool:
        return any(paragraph.reads_like_rules for paragraph in self.paragraphs)

    @property
    def is_pack(self) -> bool:
        """Its heading lists several genres."""
        return bool(self.heading and self.heading.named and self.heading.named.others)

    def lineage(self) -> Iterator["Section"]:
        section: Section | None = self
        while section:
            yield section
            section = section.parent


def in_reading_order(grids: Sequence[PlacedGrid]) -> list[PlacedGrid]:
    rows: list[list[PlacedGrid]] = []
    for grid in grids:
        first = rows[-1][0] if rows else None
        if first and first.page == grid.page and first.box[1] <= grid.box[1] < centre(first.box)[1]:
            rows[-1].append(grid)
        else:
            rows.append([grid])
    return [grid for row in rows for grid in sorted(row, key=lambda grid: grid.box[0])]
