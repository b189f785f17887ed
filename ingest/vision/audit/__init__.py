"""Checks of a reading that share no code with the reader. What they find becomes doubts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ingest.geometry import Box, Point
from ingest.model.document import Doubt
from ingest.model.doubts import LOOKS_DIFFERENT, UNREAD_MARGIN
from ingest.model.drawing import Drawing
from ingest.pages.ocr import lacks_text
from ingest.pages.page import Page
from ingest.vision.audit.margin import Blot, stray_blots
from ingest.vision.audit.picture import flat_picture, is_evenly_lit
from ingest.vision.audit.same_look import odd_places
from ingest.vision.finder.mesh import overlap
from ingest.vision.lattice import Lattice

_MOST_DOUBTS = 8  # of one kind: any more and the whole grid needs a look
_UNLIKE = "This looks unlike the other places that were read the same. A mark may be missed, or written in."
_STRAY = "There is ink beside the grid that is no clue, key arrow, caption or param that could be read."
_TYPED = Doubt(
    code="typed-entries",
    message="The grid has no printed clue, only entries in form fields. They were left out as a solver's.",
)


def audit(
    page: Page, lattice: Lattice, drawing: Drawing, grids: Sequence[Box], read: Sequence[Box]
) -> Drawing:
    """`grids` are the page's other grids, and `read` what was read beyond the outline of any."""
    picture = flat_picture(page, lattice)
    evenly_lit = is_evenly_lit(picture)
    unsure = {reading.at for reading in drawing.unsure}
    odd = [at for at in odd_places(picture, drawing.board, evenly_lit) if at not in unsure]
    doubts = [*_doubts(LOOKS_DIFFERENT, [(at, _UNLIKE) for at in odd])]
    if _is_typed_in(page, lattice) and all(mark.kind == "border" for mark in drawing.board.marks):
        doubts.append(_TYPED)
    blots = stray_blots(page, lattice, drawing.board, grids, read)
    if not evenly_lit:  # a newspaper crowds its puzzles
        blots = [blot for blot in blots if blot.is_like_clue]
    elif lacks_text(page):  # OCR reads them as captions
        blots = [blot for blot in blots if not blot.is_like_words]
    return _with_margin(replace(drawing, doubts=(*drawing.doubts, *doubts)), blots)


def _with_margin(drawing: Drawing, blots: Sequence[Blot]) -> Drawing:
    """Whether an item of the legend is accounted for depends on the genre. Other ink never is."""
    in_margin, strays = [], list(blots)
    for item in drawing.legend:
        if covered := [blot for blot in strays if item.box and overlap(blot.box, item.box) > 0.5]:
            in_margin.append(item)
            strays = [blot for blot in strays if blot not in covered]
    doubts = _doubts(UNREAD_MARGIN, [(blot.at, _STRAY) for blot in strays])
    return replace(drawing, doubts=(*drawing.doubts, *doubts), in_margin=tuple(in_margin))


def _doubts(code: str, findings: Sequence[tuple[Point, str]]) -> Iterator[Doubt]:
    """One for each of the first few spots, since a mark spoils its cell and the edges round it at once."""
    spots: list[Point] = []
    for (row, col), message in sorted(findings, key=lambda finding: finding[0][0] % 1 + finding[0][1] % 1):
        if len(spots) < _MOST_DOUBTS and all(max(abs(row - r), abs(col - c)) > 0.5 for r, c in spots):
            spots.append((row, col))
            yield Doubt(code=code, message=message, at=(row, col))


def _is_typed_in(page: Page, lattice: Lattice) -> bool:
    return any(overlap(entry, lattice.box) > 0.5 for entry in page.typed_entries)
