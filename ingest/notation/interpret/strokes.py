"""Strokes that are not clues: boxes round clue cells, guide lines, restyled grid lines."""

from ingest.geometry import between, touching
from ingest.model.board import Mark
from ingest.notation.forms import Decoration
from ingest.notation.interpret.desk import Desk, diagonal_of, edge_of

_LIGHT = ("thin", "dotted", "dashed")


def set_aside(desk: Desk) -> None:
    form = desk.form
    if form.borders:
        if len({mark.color for mark in desk.of_kind("border")}) == 1:
            desk.change("border", lambda mark: mark.color, color=None)
    elif Decoration.GUIDE_LINES in form.decoration:
        desk.ignore("border", lambda _: True)
        desk.ignore("path", edge_of)
    else:
        _lift_boxes(desk)
    if desk.of_kind("path") or desk.of_kind("erased"):
        _lift_grid_lines(desk)


def _lift_boxes(desk: Desk) -> None:
    """A bold line round a wall, or round a clue cell that may be tinted, only makes it stand out."""
    boxed = set(desk.places("shade"))
    if Decoration.TINT in desk.form.decoration:
        boxed |= desk.places("text")
    borders = desk.places("border")
    if not borders or not boxed:
        return
    # A box is closed: a bold edge that merely touches a clue may be something else.
    open_sides = [
        (a, b) for a, b in desk.grid.pairs if (a in boxed) != (b in boxed) and between(a, b) not in borders
    ]
    boxed -= {cell for pair in open_sides for cell in pair} - desk.places("shade")
    desk.ignore("border", lambda mark: not boxed.isdisjoint(touching(mark.spot)))


def _lift_grid_lines(desk: Desk) -> None:
    form, grid, filled = desk.form, desk.grid, desk.places("shade")
    if form.has_outside_clues:  # the lines that run on between the clues, and across their corner
        desk.ignore("path", lambda m: (edge_of(m) and desk.is_off_grid(m)) or _is_corner_slash(m, desk))
    elif form.borders and form.borders.regions:
        desk.ignore("path", lambda mark: edge_of(mark) and desk.is_off_grid(mark) and not mark.style)
    for kind in ("erased", "path"):
        desk.ignore(kind, lambda m: (at := edge_of(m) or m.at) and filled.issuperset(touching(at)))

    # The same treatment of every inner line is a style of grid.
    plain = {between(a, b) for a, b in grid.pairs} - desk.places("border")
    plain -= {mark.at for mark in desk.ignored} | {edge_of(mark) for mark in desk.ignored}
    light = {edge_of(mark) for mark in desk.of_kind("path") if mark.style in _LIGHT}
    if plain <= light:
        desk.ignore("path", lambda mark: mark.style in _LIGHT and edge_of(mark))
    if plain <= desk.places("erased") or plain <= light:
        desk.ignore("erased", lambda _: True)


def _is_corner_slash(mark: Mark, desk: Desk) -> bool:
    cell = diagonal_of(mark)
    return cell is not None and not (0 <= cell[0] < desk.grid.rows or 0 <= cell[1] < desk.grid.cols)
