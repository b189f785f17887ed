"""Every grid of a page, found and read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ingest.geometry import Box
from ingest.model.document import Doubt
from ingest.model.doubts import UNREAD_MARGIN
from ingest.model.drawing import Drawing
from ingest.pages.page import Page, Word
from ingest.vision.audit import audit, audit_tiling
from ingest.vision.beside import find_legends, without_bank_pieces
from ingest.vision.finder import find_grids
from ingest.vision.finder.mesh import overlap
from ingest.vision.finder.selection import in_reading_order
from ingest.vision.lattice import Lattice
from ingest.vision.reader import read_grid
from ingest.vision.reader.captions import with_labels_as_prose
from ingest.vision.tilings import large_drawings, read_tilings
from ingest.vision.witness import hear_text_layer

_BANK_REACH = 3  # cells
_BANK = Doubt(code=UNREAD_MARGIN, message="A drawing beside the grid could not be read. It may be a bank.")
_PROSE = 6  # so many words make a table or a paragraph, and not a grid


@dataclass(frozen=True)
class PageGrid:
    lattice: Lattice  # of another tiling, only the frame round it
    drawing: Drawing
    outside: tuple[Box, ...]  # what belongs to it beyond its outline


@dataclass(frozen=True)
class PageGrids:
    page: Page  # turned upright, if its clues showed that it was not
    grids: tuple[PageGrid, ...]
    unread: tuple[Box, ...]  # drawings like grids that gave none


def read_page(page: Page) -> PageGrids:
    seen = _read_grids(page)
    squares = all(grid.drawing.board.grid == "square" for grid in seen.grids)
    if seen.grids and squares and not page.words and (turns := _turns_to_upright(page, seen)):
        return _read_grids(page.turned(turns))
    return seen


def _read_grids(page: Page) -> PageGrids:
    found = find_grids(page.pixels)
    grids = read_lattices(page, without_bank_pieces(page, found.lattices), found.strange)
    puzzles = tuple(grid for grid in grids if not _is_prose(grid.lattice, grid.drawing, page.words))
    illegible = [grid.lattice.box for grid in grids if grid not in puzzles]
    beside = [
        box for grid in puzzles for box in (*grid.outside, *(item.box for item in grid.drawing.legend)) if box
    ]
    unread = [
        box
        for box in (*found.strange, *illegible)
        if not holds_prose(box, page.words) and sum(overlap(box, other) for other in beside) < 0.25
    ]
    return _with_tilings(PageGrids(page, puzzles, tuple(unread)))


def holds_prose(box: Box, words: Sequence[Word]) -> bool:
    return sum(overlap(word.box, box) > 0.5 for word in words if len(word.text) > 2) >= _PROSE


def _with_tilings(seen: PageGrids) -> PageGrids:
    """What is no square grid, or only a doubtful one, may be another tiling."""
    doubtful = [grid.lattice.box for grid in seen.grids if grid.lattice.doubts or _is_off_pitch(grid)]
    boxes = [*seen.unread, *doubtful] if seen.grids or seen.unread else large_drawings(seen.page)
    tiled: list[PageGrid] = []
    for box in boxes:
        others = [other for other in (*boxes, *(grid.lattice.box for grid in seen.grids)) if other != box]
        for grid in read_tilings(seen.page, box, others):
            is_regular = grid.drawing.board.grid != "irregular"
            if (is_regular or box in seen.unread) and all(
                overlap(grid.lattice.box, t.lattice.box) < 0.5 for t in tiled
            ):
                tiled.append(
                    PageGrid(grid.lattice, audit_tiling(seen.page, grid.lattice, grid.drawing), grid.outside)
                )
    if not tiled:
        return seen

    def is_open(box: Box) -> bool:
        return all(overlap(box, grid.lattice.box) < 0.5 for grid in tiled)

    unread = tuple(filter(is_open, seen.unread))
    for n, read in enumerate(tiled):
        x0, top, x1, bottom = read.lattice.box
        reach = _BANK_REACH * read.lattice.pitch
        if any(overlap(box, (x0 - reach, top - reach, x1 + reach, bottom + reach)) for box in unread):
            tiled[n] = replace(read, drawing=replace(read.drawing, doubts=(*read.drawing.doubts, _BANK)))
    grids = {
        grid.lattice: grid for grid in (*seen.grids, *tiled) if grid in tiled or is_open(grid.lattice.box)
    }
    ordered = tuple(grids[lattice] for lattice in in_reading_order(list(grids)))
    return PageGrids(seen.page, ordered, unread)


def _is_off_pitch(grid: PageGrid) -> bool:
    """Under a square lattice, the joints of a wall of bricks pass for strokes in a third of the cells."""
    board = grid.drawing.board
    odd = {mark.spot for mark in board.marks if mark.kind == "unknown" or mark.text in ("1", "I")}
    return len(grid.drawing.unsure) > 5 and len(odd) > grid.lattice.rows * grid.lattice.cols / 5


def read_lattices(page: Page, lattices: Sequence[Lattice], unread: Sequence[Box] = ()) -> list[PageGrid]:
    grids = []
    legends, cleared = find_legends(page, lattices)
    for lattice, legend in zip(lattices, legends, strict=True):
        others = [other.box for other in lattices if other is not lattice]
        words = with_labels_as_prose(cleared.words, lattice.box)
        reading = read_grid(cleared.pixels, lattice, others, words, page.color)
        drawing = hear_text_layer(replace(reading.drawing, legend=legend), lattice, cleared.words)
        grids.append(PageGrid(lattice, drawing, reading.outside))
    for n, grid in enumerate(grids):
        others = [box for other in grids if other is not grid for box in (other.lattice.box, *other.outside)]
        drawing = audit(cleared, grid.lattice, grid.drawing, [*others, *unread], grid.outside)
        grids[n] = replace(grid, drawing=drawing)
    return grids


def _is_prose(lattice: Lattice, drawing: Drawing, words: Sequence[Word]) -> bool:
    """A table or a paragraph can pass for a ragged lattice, but its cells do not read as clues."""
    inked = {mark.spot for mark in drawing.board.marks if mark.kind in ("text", "symbol", "unknown")}
    unread = {reading.at for reading in drawing.unsure} | {
        mark.spot for mark in drawing.board.of_kind("unknown")
    }
    across = sum(overlap(word.box, lattice.box) > 0.5 for word in words if word.text != word.text.upper())
    entries = [word for word in words if len(word.text) > 3 and not word.text.isdecimal()]
    if lattice.doubts and holds_prose(
        lattice.box, [word for word in entries if word.size < 0.6 * lattice.pitch]
    ):
        return True
    share = 0.25 if across >= _PROSE else 0.6 if lattice.doubts or lattice.ruling == "none" else 1
    return len(unread & inked) > max(share * len(inked), 2)


def _legible(drawing: Drawing) -> tuple[int, int]:
    """How many numbers read clearly, and how much else is there that might be one."""
    unsure = {reading.mark for reading in drawing.unsure}
    clear = sum(
        m.kind == "text" and (m.text or "").isdigit() and m not in unsure for m in drawing.board.marks
    )
    # A digit on its head passes for a picture.
    return clear, sum(
        (m.kind in ("text", "unknown") and m.text not in ("X", "V")) or m.shape == "picture"
        for m in drawing.board.marks
    ) - clear


def _turns_to_upright(page: Page, seen: PageGrids) -> int:
    """With no words to go by, the way up is the one in which the clues can be read."""
    clear, unclear = map(sum, zip(*(_legible(grid.drawing) for grid in seen.grids), strict=True))
    if unclear < max(3, clear / 2):
        return 0
    grid = max(seen.grids, key=lambda grid: _legible(grid.drawing)[1])
    scores = [1.5 * _legible(grid.drawing)[0] + 2]
    lattice = grid.lattice
    for _ in range(3):
        lattice, page = _turned(lattice, page.width), page.turned(1)
        clear, unclear = _legible(read_grid(page.pixels, lattice).drawing)
        scores.append(clear if clear > 2 * unclear else 0)
    return int(np.argmax(scores))


def _turned(lattice: Lattice, width: int) -> Lattice:
    x, y = np.rot90(lattice.vertices).transpose(2, 0, 1)
    holes = frozenset((lattice.cols - 1 - c, r) for r, c in lattice.holes)
    return replace(lattice, vertices=np.stack([y, width - 1 - x], axis=2), holes=holes)
