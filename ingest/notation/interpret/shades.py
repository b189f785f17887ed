"""Filled cells: walls, holes, or a tint behind a clue."""

from ingest.model.board import Mark
from ingest.notation.forms import Decoration
from ingest.notation.interpret.working import WorkingBoard, diagonal_of


def lift_gray_ground(working: WorkingBoard) -> None:
    """Where a solver decides between black and white, a site may show all undecided cells in gray."""
    if not {"black", "white"}.issuperset(working.form.shade_colors):
        return
    clued = working.places("text") | working.places("symbol")
    gray = {mark.spot for mark in working.of_kind("shade") if mark.color == "gray"}
    cells = set(working.topology.cells)
    if clued and gray == cells - clued and 2 * len(gray) > len(cells):
        working.ignore("shade", lambda mark: mark.color == "gray")


def black_cells_to_holes(working: WorkingBoard) -> None:
    if not working.form.black_holes:
        return
    clued = working.places("text") | working.places("symbol")
    empty = [
        mark for mark in working.of_kind("shade") if mark.at in working.topology and mark.at not in clued
    ]
    cells = [mark for mark in empty if mark.color == "black"]
    all_gray = len(empty) == len(working.of_kind("shade")) and {mark.color for mark in empty} == {"gray"}
    if all_gray and not working.form.shade_colors:
        cells = empty  # black, printed lightly
    if cells and len(cells) < len(working.topology.cells):
        working.remove(cells)
        working.cut_out({mark.spot for mark in cells})


def read(working: WorkingBoard) -> None:
    form = working.form
    if "white" not in form.shade_colors:
        working.take("shade", lambda mark: mark.color == "white" and not form.has_split_blocks)
    if form.has_outside_clues:
        working.ignore("shade", lambda mark: mark.at not in working.topology)
    if Decoration.BARE_CLUES in form.decoration and not working.of_kind("shade"):
        working.add(
            Mark(kind="shade", at=at, color="black")
            for at in working.places("text")
            if at in working.topology
        )
    if Decoration.FINISHED_REGIONS in form.decoration:
        _lift_region_tints(working)
    if form.has_split_blocks:
        _blacken_blocks(working)
    elif "white" in form.shade_colors:
        _whiten_boxes(working)
    elif len(form.shade_colors) == 1 and len({mark.color for mark in working.of_kind("shade")}) == 1:
        color = form.shade_colors[0]
        working.change("shade", lambda mark: mark.color != color, color=color)
    elif Decoration.TINT in form.decoration:
        _lift_tints(working)
    elif len(tints := set(form.shade_colors) - {"black"}) == 1:
        _retint(working, tints.pop())


def _lift_region_tints(working: WorkingBoard) -> None:
    blue = {mark.spot for mark in working.of_kind("shade") if mark.color == "blue"}
    regions = working.topology.regions(working.places("border")) if blue else ()
    givens = working.places("text") | {mark.spot for mark in working.of_kind("symbol") if mark.direction}
    clued = (region for region in regions if not givens.isdisjoint(region))
    finished = {cell for region in clued if blue.issuperset(region) for cell in region}
    if finished == blue:
        working.ignore("shade", lambda mark: mark.at in finished)


def _retint(working: WorkingBoard, tint: str) -> None:
    """Beside black, any one other colour is the form's."""
    if len({mark.color for mark in working.of_kind("shade")} - {"black"}) == 1:
        working.change("shade", lambda mark: mark.color not in ("black", tint), color=tint)


def _blacken_blocks(working: WorkingBoard) -> None:
    grid = working.topology
    blocks = {mark.spot for mark in working.take("shade", lambda mark: mark.at in grid)}
    blocks |= {
        diagonal_of(path) or path.spot for path in working.take("path", lambda m: diagonal_of(m) in grid)
    }
    blocks |= {mark.spot for mark in working.of_kind("text") if mark.direction and mark.at in grid}
    working.add(Mark(kind="shade", at=block, color="black") for block in blocks)


def _whiten_boxes(working: WorkingBoard) -> None:
    """Where white is a colour, a cell shows it by a clue or a bold box and no fill."""
    grid, borders, filled = working.topology, working.places("border"), working.places("shade")
    clued = {cell for cell in grid.cells if cell in working.places("text") and cell not in filled}
    # An unboxed clue among boxed ones may be meant as gray: it is left without a colour, and so in doubt.
    white = {cell for cell in clued if not borders.isdisjoint(grid.sides(cell))} or clued
    areas = grid.areas((cell for cell in grid.cells if cell not in filled), borders)
    field = set(max(areas, key=lambda area: len(set(area) - clued), default=[])) - clued
    for area in areas:
        # A pocket that only lies between boxes is not a box.
        if field.isdisjoint(area) and any(other in field for cell in area for other in grid.neighbours(cell)):
            white.update(area)
    working.add(Mark(kind="shade", at=cell, color="white") for cell in white)


def _lift_tints(working: WorkingBoard) -> None:
    tints = [mark for mark in working.of_kind("shade") if mark.at in working.topology]
    if len({tint.color for tint in tints}) != 1:  # several colours say something
        return
    clued = working.places("text")
    # Where every clue points somewhere or is a block, an empty tinted cell is a clue without a number.
    all_tinted = clued <= working.places("shade")
    if (working.form.has_pointing_clues and (tints[0].color != "black" or all_tinted)) or (
        Decoration.BLOCKS in working.form.decoration and clued and all_tinted
    ):
        unknowns = [Mark(kind="text", at=tint.at, text="?") for tint in tints if tint.at not in clued]
        working.add(filter(working.accepts, unknowns))
    # Where every cell has a number, a tint on some of them is an answer or a further rule.
    if len(tints) == len(working.topology.cells) or not clued.issuperset(working.topology.cells):
        working.ignore("shade", lambda mark: mark.at in working.places("text"))
