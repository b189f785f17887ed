"""Checks of a reading that share no code with the reader. What they find becomes doubts."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ingest.geometry import Box, Point
from ingest.model.board import Board
from ingest.model.document import Doubt
from ingest.model.doubts import LOOKS_DIFFERENT, SECOND_READING, UNREAD_MARGIN
from ingest.model.drawing import Drawing
from ingest.model.legend import LegendText
from ingest.pages.page import Page
from ingest.vision.audit.blots import Blot
from ingest.vision.audit.margin import stray_blots
from ingest.vision.audit.network import read_places
from ingest.vision.audit.pencil import written_digits
from ingest.vision.audit.picture import flat_picture, is_evenly_lit
from ingest.vision.audit.same_look import odd_places
from ingest.vision.audit.second_reader import SecondReader
from ingest.vision.audit.settling import Settling
from ingest.vision.audit.tilings import odd_tiles
from ingest.vision.finder.candidate import CUT_OFF
from ingest.vision.finder.mesh import box_of, overlap, widened
from ingest.vision.lattice import Lattice

_MOST_DOUBTS = 8  # of one kind: any more and the whole grid needs a look
_UNLIKE = "This looks unlike the other places that were read the same. A mark may be missed, or written in."
_WRITTEN = "This digit is paler than the others, or of another size. It may be written in."
_STRAY = "There is ink beside the grid that is no clue, key arrow, caption or param that could be read."
_WORD_OR_CLUES = Doubt(
    code=UNREAD_MARGIN, message="The letters of a word beside the grid were read as clues."
)
_TYPED = Doubt(
    code="typed-entries",
    message="The grid has no printed clue, only entries in form fields. They were left out as a solver's.",
)


def audit(
    page: Page, lattice: Lattice, drawing: Drawing, others: Sequence[Box], read: Sequence[Box]
) -> Drawing:
    """`others` are the page's other grids with their clues, and `read` what was read round this one."""
    picture = flat_picture(page, lattice)
    evenly_lit = is_evenly_lit(picture)
    odds = read_places(picture)
    settling = Settling(picture, odds, drawing, is_worn=not evenly_lit)
    drawing = settling.settled()
    second = SecondReader(picture, odds, lattice.ruling, drawing)
    if not evenly_lit and _shows_all_its_boxes(page, lattice, drawing.board):
        drawing = replace(drawing, doubts=tuple(doubt for doubt in drawing.doubts if doubt != CUT_OFF))
    doubted = {reading.at for reading in drawing.unsure} | {m.spot for m in drawing.board.of_kind("unknown")}
    unlike = [at for at in odd_places(picture, drawing.board, evenly_lit) if not settling.has_twin(at)]
    odd = [(at, _UNLIKE) for at in (*unlike, *settling.odd_digits()) if at not in doubted]
    odd += [(at, _WRITTEN) for at in written_digits(page.pixels, lattice, drawing.board) if at not in doubted]
    objections = [
        (at, message)
        for at, aspect, message in second.objections()
        if at not in doubted
        and not (aspect in ("text", "tens") and _is_typeset(page, lattice, drawing, at))
        and not (aspect in ("text", "count") and settling.is_ninth_digit(at))
    ]
    doubts = [*_doubts(LOOKS_DIFFERENT, odd), *_doubts(SECOND_READING, objections)]
    if _is_typed_in(page, lattice) and all(mark.kind == "border" for mark in drawing.board.marks):
        doubts.append(_TYPED)
    blots = stray_blots(page, lattice, drawing.board, others, read)
    if not evenly_lit:  # a newspaper crowds its puzzles
        figures = [item.box for item in drawing.legend if item.box]
        alone = [blot for blot in blots if all(overlap(blot.box, figure) < 0.5 for figure in figures)]
        blots = [blot for blot in alone if _is_like_clues(blot, second)]
    if evenly_lit and _is_read_twice(drawing, read):
        doubts.append(_WORD_OR_CLUES)
    return _with_margin(replace(drawing, doubts=(*drawing.doubts, *doubts)), blots)


def audit_tiling(page: Page, frame: Lattice, drawing: Drawing) -> Drawing:
    """The second reader knows only squares, and a tiling's margin is accounted for as it is read."""
    unsure = {reading.at for reading in drawing.unsure}
    odd = [(at, _UNLIKE) for at in odd_tiles(page, frame, drawing.board) if at not in unsure]
    return replace(drawing, doubts=(*drawing.doubts, *_doubts(LOOKS_DIFFERENT, odd)))


def _shows_all_its_boxes(page: Page, lattice: Lattice, board: Board) -> bool:
    """Nine regions of nine cells, all in the picture, are a whole grid however closely it was framed."""
    x0, top, x1, bottom = lattice.box
    if min(x0, top, page.width - x1, page.height - bottom) < -0.15 * lattice.pitch:
        return False
    regions = board.geometry().regions({mark.spot for mark in board.of_kind("border")})
    return len(regions) > 4 and {board.rows, board.cols, *map(len, regions)} == {len(regions)}


def _is_like_clues(blot: Blot, second: SecondReader) -> bool:
    """Beside a grid, any line of the next column keeps to its row by chance."""
    in_line = blot.is_like_digit and abs(blot.col - round(blot.col)) < 0.15 and blot.gap < 0.5
    return (in_line or len(blot.lanes) > 1) and any(map(second.sees_clue, blot.lanes))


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


def _is_typeset(page: Page, lattice: Lattice, drawing: Drawing, at: Point) -> bool:
    """The text layer has the board's text there, and two witnesses outweigh the second reader."""
    texts = {mark.text for mark in drawing.board.marks if mark.at == at}
    row, col = (math.floor(axis) + 2 for axis in at)
    around = box_of(widened(lattice.vertices, 2, 2, 2, 2)[row : row + 2, col : col + 2])
    return any(word.text in texts and overlap(word.box, around) > 0.5 for word in page.words)


def _is_read_twice(drawing: Drawing, read: Sequence[Box]) -> bool:
    lines = [item for item in drawing.legend if isinstance(item, LegendText) and not item.is_shared]
    words = [line.box for line in lines if line.box and line.text.isalpha() and len(line.text) > 2]
    return any(sum(overlap(clue, word) > 0.5 for clue in read) > 1 for word in words)


def _is_typed_in(page: Page, lattice: Lattice) -> bool:
    return any(overlap(entry, lattice.box) > 0.5 for entry in page.typed_entries)
