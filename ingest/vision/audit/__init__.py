"""Checks of a reading that share no code with the reader. What they find becomes doubts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ingest.geometry import Point
from ingest.model.document import Doubt
from ingest.model.doubts import LOOKS_DIFFERENT
from ingest.model.drawing import Drawing
from ingest.pages.page import Page
from ingest.vision.audit.picture import flat_picture, is_evenly_lit
from ingest.vision.audit.same_look import odd_places
from ingest.vision.finder.mesh import overlap
from ingest.vision.lattice import Lattice

_MOST_DOUBTS = 8  # of one kind: any more and the whole grid needs a look
_UNLIKE = "This looks unlike the other places that were read the same. A mark may be missed, or written in."
_TYPED = Doubt(
    code="typed-entries",
    message="The grid has no printed clue, only entries in form fields. They were left out as a solver's.",
)


def audit(page: Page, lattice: Lattice, drawing: Drawing) -> Drawing:
    picture = flat_picture(page, lattice)
    evenly_lit = is_evenly_lit(picture)
    unsure = {reading.at for reading in drawing.unsure}
    odd = [at for at in odd_places(picture, drawing.board, evenly_lit) if at not in unsure]
    doubts = [*_doubts(LOOKS_DIFFERENT, [(at, _UNLIKE) for at in odd])]
    if _is_typed_in(page, lattice) and all(mark.kind == "border" for mark in drawing.board.marks):
        doubts.append(_TYPED)
    return replace(drawing, doubts=(*drawing.doubts, *doubts))


def _doubts(code: str, findings: Sequence[tuple[Point, str]]) -> Iterator[Doubt]:
    """One for each of the first few spots, since a mark spoils its cell and the edges round it at once."""
    spots: list[Point] = []
    for (row, col), message in sorted(findings, key=lambda finding: finding[0][0] % 1 + finding[0][1] % 1):
        if len(spots) < _MOST_DOUBTS and all(max(abs(row - r), abs(col - c)) > 0.5 for r, c in spots):
            spots.append((row, col))
            yield Doubt(code=code, message=message, at=(row, col))


def _is_typed_in(page: Page, lattice: Lattice) -> bool:
    return any(overlap(entry, lattice.box) > 0.5 for entry in page.typed_entries)
