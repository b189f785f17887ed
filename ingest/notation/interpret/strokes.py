"""Strokes that are not clues: boxes round clue cells, guide lines, restyled grid lines."""

from ingest.geometry import touching
from ingest.model.board import Mark
from ingest.notation.forms import Decoration
from ingest.notation.interpret.working import WorkingBoard, diagonal_of, edge_of

_LIGHT = ("thin", "dotted", "dashed")


def set_aside(working: WorkingBoard) -> None:
    form = working.form
    if form.borders:
        if len({mark.color for mark in working.of_kind("border")}) == 1:
            working.change("border", lambda mark: mark.color, color=None)
    elif Decoration.GUIDE_LINES in form.decoration:
        working.ignore("border", lambda _: True)
        working.ignore("path", edge_of)
    else:
        _lift_boxes(working)
    if working.is_square and (working.of_kind("path") or working.of_kind("erased")):
        _lift_grid_lines(working)


def _lift_boxes(working: WorkingBoard) -> None:
    """A bold line round a wall, or round a clue cell that may be tinted, only makes it stand out."""
    grid, boxed = working.topology, set(working.places("shade"))
    if Decoration.TINT in working.form.decoration:
        boxed |= working.places("text")
    borders = set(map(grid.snap, working.places("border")))
    if not borders or not boxed:
        return
    # A box is closed: a bold edge that merely touches a clue may be something else.
    open_sides = [
        (a, b)
        for a, b in working.topology.pairs
        if (a in boxed) != (b in boxed) and grid.edge(a, b) not in borders
    ]
    boxed -= {cell for pair in open_sides for cell in pair} - working.places("shade")
    working.ignore("border", lambda mark: not boxed.isdisjoint(grid.cells_at(mark.spot)))


def _lift_grid_lines(working: WorkingBoard) -> None:
    form, grid, filled = working.form, working.topology, working.places("shade")
    if form.has_outside_clues:  # the lines that run on between the clues, and across their corner
        working.ignore(
            "path", lambda m: (edge_of(m) and working.is_off_grid(m)) or _is_corner_slash(m, working)
        )
    elif form.borders and form.borders.regions:
        working.ignore("path", lambda mark: edge_of(mark) and working.is_off_grid(mark) and not mark.style)
    for kind in ("erased", "path"):
        working.ignore(kind, lambda m: (at := edge_of(m) or m.at) and filled.issuperset(touching(at)))

    # The same treatment of every inner line is a style of grid.
    plain = {grid.edge(a, b) for a, b in grid.pairs} - working.places("border")
    plain -= {mark.at for mark in working.ignored} | {edge_of(mark) for mark in working.ignored}
    light = {edge_of(mark) for mark in working.of_kind("path") if mark.style in _LIGHT}
    if plain <= light:
        working.ignore("path", lambda mark: mark.style in _LIGHT and edge_of(mark))
    if plain <= working.places("erased") or plain <= light:
        working.ignore("erased", lambda _: True)


def _is_corner_slash(mark: Mark, working: WorkingBoard) -> bool:
    cell = diagonal_of(mark)
    return cell is not None and not (0 <= cell[0] < working.grid.rows or 0 <= cell[1] < working.grid.cols)
