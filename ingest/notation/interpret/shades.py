"""Filled cells: walls, holes, or a tint behind a clue."""

from ingest.geometry import cell_at, sides
from ingest.model.board import Mark
from ingest.notation.forms import Decoration
from ingest.notation.interpret.desk import Desk, diagonal_of


def black_cells_to_holes(desk: Desk) -> None:
    if not desk.form.black_holes:
        return
    clued = desk.places("text") | desk.places("symbol")
    empty = [mark for mark in desk.of_kind("shade") if mark.at in desk.grid and mark.at not in clued]
    cells = [mark for mark in empty if mark.color == "black"]
    if len(empty) == len(desk.of_kind("shade")) and {mark.color for mark in empty} == {"gray"}:
        cells = empty  # black, printed lightly
    if cells and len(cells) < len(desk.grid.cells):
        desk.remove(cells)
        desk.grid = desk.grid.without(cell_at(mark.spot) for mark in cells)


def read(desk: Desk) -> None:
    form = desk.form
    if "white" not in form.shade_colors:
        desk.take("shade", lambda mark: mark.color == "white" and not form.has_split_blocks)
    if form.has_outside_clues:
        desk.ignore("shade", lambda mark: mark.at not in desk.grid)
    if form.has_split_blocks:
        _blacken_blocks(desk)
    elif "white" in form.shade_colors:
        _whiten_boxes(desk)
    elif len(form.shade_colors) == 1 and len({mark.color for mark in desk.of_kind("shade")}) == 1:
        color = form.shade_colors[0]
        desk.change("shade", lambda mark: mark.color != color, color=color)
    elif Decoration.TINT in form.decoration:
        _lift_tints(desk)


def _blacken_blocks(desk: Desk) -> None:
    grid = desk.grid
    blocks = {mark.spot for mark in desk.take("shade", lambda mark: mark.at in grid)}
    blocks |= {diagonal_of(path) or path.spot for path in desk.take("path", lambda m: diagonal_of(m) in grid)}
    blocks |= {mark.spot for mark in desk.of_kind("text") if mark.direction and mark.at in grid}
    desk.add(Mark(kind="shade", at=block, color="black") for block in blocks)


def _whiten_boxes(desk: Desk) -> None:
    """Where white is a colour, a cell shows it by a clue or a bold box and no fill."""
    grid, borders, filled = desk.grid, desk.places("border"), desk.places("shade")
    clued = {at for at in desk.places("text") if at in grid} - filled
    # An unboxed clue among boxed ones may be meant as gray: it is left without a colour, and so in doubt.
    white = {cell for cell in clued if not borders.isdisjoint(sides(cell))} or clued
    areas = grid.areas((cell for cell in grid.cells if cell not in filled), borders)
    field = set(max(areas, key=lambda area: len(set(area) - clued), default=[])) - clued
    for area in areas:
        # A pocket that only lies between boxes is not a box.
        if field.isdisjoint(area) and any(other in field for cell in area for other in grid.neighbours(cell)):
            white.update(area)
    desk.add(Mark(kind="shade", at=cell, color="white") for cell in white)


def _lift_tints(desk: Desk) -> None:
    tints = [mark for mark in desk.of_kind("shade") if mark.at in desk.grid]
    if len({tint.color for tint in tints}) != 1:  # several colours say something
        return
    clued = desk.places("text")
    # Where every clue points somewhere, a tinted cell with nothing in it is a clue without a number.
    if desk.form.has_pointing_clues and (tints[0].color != "black" or clued <= desk.places("shade")):
        unknowns = [Mark(kind="text", at=tint.at, text="?") for tint in tints if tint.at not in clued]
        desk.add(filter(desk.accepts, unknowns))
    # Where every cell has a number, a tint on some of them is an answer or a further rule.
    if len(tints) == len(desk.grid.cells) or not clued.issuperset(desk.grid.cells):
        desk.ignore("shade", lambda mark: mark.at in desk.places("text"))
