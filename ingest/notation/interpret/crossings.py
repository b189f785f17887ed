"""Hashi, Yin-Yang and others are also drawn like Go, with their clues where the lines cross."""

from ingest.geometry import Grid, Place
from ingest.model.limits import MAX_SIDE
from ingest.notation.interpret.working import WorkingBoard, moved

_LEAST_CLUES = 4


def move_into_cells(working: WorkingBoard) -> None:
    grid, form = working.grid, working.form
    clues = [*working.of_kind("text"), *working.of_kind("symbol")]
    if (
        len(clues) < _LEAST_CLUES
        or grid.holes
        or any(grid.place(clue.spot) is not Place.VERTEX for clue in clues)
    ):
        return
    wanted = [clue.on for clue in form.texts] + [clue.on for clue in form.symbols.values()]
    if (
        len(clues) < len(working.marks)
        or any(Place.VERTEX in on for on in wanted)
        or max(grid.rows, grid.cols) >= MAX_SIDE
    ):
        return
    working.remove(clues)
    working.offset = working.offset[0] + 0.5, working.offset[1] + 0.5
    working.grid = Grid(grid.rows + 1, grid.cols + 1)
    working.add(moved(clue, (0.5, 0.5)) for clue in clues)
