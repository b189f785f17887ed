"""What is drawn on the grid's lines and beyond them: borders, diagonals and outside clues."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import chain, pairwise, product
from math import dist

from ingest.geometry import DIAGONAL, STEPS, Place, Point, between, cell_at
from ingest.identify.sudoku.claiming import Claiming, on_lattice
from ingest.identify.sudoku.strokes import heading
from ingest.identify.sudoku.terms import constraints
from ingest.identify.sudoku.wording import Stated
from ingest.model.board import Mark
from ingest.notation.forms import Text

_OUTSIDE = ("sandwich", "x-sums", "skyscraper", "numbered-rooms", "outside", "frame")
_SHORT = 1.0  # cells: a little killer's arrow, and its distance from its number


def claim_borders(board: Claiming) -> None:
    """Regions may be drawn as black lines along the grid's own."""
    for path in board.drawn("path", lambda mark: mark.color == "black" and mark.style in (None, "thin")):
        corners = [on_lattice(point, 0.02) for point in path.points or ()]
        steps = list(pairwise(corners))
        is_on_lines = all(axis % 1 == 0.5 for corner in corners for axis in corner)
        if steps and is_on_lines and all(a[0] == b[0] or a[1] == b[1] for a, b in steps):
            edges = (between(a, b) for a, b in board.grid.pairs)
            along = {
                edge for edge in edges if any(dist(a, edge) + dist(edge, b) == dist(a, b) for a, b in steps)
            }
            board.swap([path], (Mark(kind="border", at=edge) for edge in along - board.places("border")))


def claim_deficit(board: Claiming) -> None:
    """A link's data may fill a small region up with cells from elsewhere. Only its pieces are drawn."""
    if {"deficit", "no-boxes", "extra-region"} <= board.stated.keys():
        regions = board.take("cage", lambda mark: mark.meaning == "extraregion")
        region = {cell: mark for mark in regions for cell in mark.cells or ()}
        apart = (between(a, b) for a, b in board.grid.pairs if region.get(a) is not region.get(b))
        board.add(Mark(kind="border", at=edge) for edge in apart)
        del board.stated["no-boxes"], board.stated["extra-region"]


def claim_diagonals(board: Claiming) -> None:
    """Two need no marks. One alone is a variant of its own."""
    last = board.grid.rows - 0.5
    if len(both := [mark for mark in board.of_kind("path") if mark.meaning == "diagonal"]) == 2:
        board.swap(both, (mark.but(meaning=None) for mark in both))
    found: dict[tuple[Point, Point], list[Mark]] = {}
    for ends in (((-0.5, -0.5), (last, last)), ((last, -0.5), (-0.5, last))):
        strokes = board.drawn("path", partial(_lies_along, ends))
        if strokes and sum(dist(m.spot, (m.points or ())[-1]) for m in strokes) > 0.9 * dist(*ends):
            found[ends] = strokes
    if not found and "diagonal" in board.stated:  # they may be tinted instead
        size = board.grid.rows
        cross = {cell for n in range(size) for cell in ((n, n), (n, size - 1 - n))}
        board.ignore("shade", lambda _: board.places("shade") == cross)
    names = board.rules_among("diagonal", "one-diagonal", "anti-diagonal") if found else []
    if "anti-diagonal" in board.stated:
        board.stated.pop("diagonal", None)
    if len(found) == 2 and names:
        board.remove(chain(*found.values()))
    elif names and "anti-diagonal" not in names:
        board.swap(
            chain(*found.values()), (Mark(kind="path", points=ends, meaning="diagonal") for ends in found)
        )
    if board.has_marks("one-diagonal"):
        board.stated["one-diagonal"] = board.stated.pop("diagonal", Stated())


def _lies_along(ends: tuple[Point, Point], mark: Mark) -> bool:
    """From vertex to vertex, as a line through the cells' centres does not."""
    points = mark.points or ()
    is_along = all(dist(ends[0], point) + dist(point, ends[1]) < dist(*ends) + 0.005 for point in points)
    return len(points) > 1 and is_along and all(on_lattice(points[end], 0.2)[0] % 1 == 0.5 for end in (0, -1))


def claim_outside(board: Claiming) -> None:
    grid = board.grid
    numbers = board.drawn(
        "text", lambda m: not grid.cells_at(on_lattice(m.spot)) and cell_at(m.spot) not in grid
    )
    keyed = {mark.at for mark in board.of_kind("symbol") if mark.shape == "arrow"}  # for the answer key
    numbers = [mark for mark in numbers if not (mark.at in keyed and (mark.text or "").isalpha())]
    pointing = _little_killers(board, numbers)
    plain = [mark for mark in numbers if not mark.direction and mark not in pointing]
    if not plain and len([name for name in (*_OUTSIDE, "little-killer") if name in board.stated]) > 1:
        plain = (
            [] if any(board.has_marks(name) for name in _OUTSIDE) else pointing
        )  # each serves all the rules
    plain = [mark for mark in plain if grid.place(cell_at(mark.spot)) is Place.OUTSIDE]
    names = board.rules_among(*_OUTSIDE) if plain else []
    # A link's own data may hold some of these clues already, of which only a sandwich's bear no meaning.
    names = [name for name in names if name == "sandwich" or not board.has_marks(name)]
    board.remove(plain if names else ())
    for name, mark in product(names, dict.fromkeys(plain)):  # one text upon another is one clue
        meaning = next(clue.meanings[0] for clue in constraints()[name].marks if isinstance(clue, Text))
        is_list = name == "outside" and grid.rows < 10
        for text in re.findall(r"[^\s,]" if is_list else r"\S+", mark.text or ""):
            board.add([Mark(kind="text", at=cell_at(mark.spot), text=text, meaning=meaning)])


def _little_killers(board: Claiming, numbers: Sequence[Mark]) -> list[Mark]:
    """Returns the numbers that an arrow belongs to."""
    arrows: list[tuple[Mark, Point, str]] = []  # with a point just behind the first cell's corner
    for mark in board.drawn("path", lambda mark: (mark.style or "").startswith("arrow")):
        start, tip = mark.spot, (mark.points or (mark.spot,))[-1]
        if cell_at(between(start, tip)) not in board.grid and dist(start, tip) < 1.5 * _SHORT:
            arrows.append((mark, between(start, tip), heading(start, tip)))
    for mark in board.drawn(
        "symbol", lambda m: m.shape in ("arrow", "edge-arrow") and cell_at(m.spot) not in board.grid
    ):
        arrows.append((mark, mark.spot, mark.direction or ""))
    arrows = [arrow for arrow in arrows if arrow[2] in DIAGONAL]
    pointing = [mark for mark in numbers if mark.direction in DIAGONAL]
    if not (arrows or pointing) or not board.rules_among("little-killer"):
        return []
    board.swap(pointing, (Mark(kind="text", at=m.at, text=m.text, direction=m.direction) for m in pointing))
    for arrow, at, way in arrows:
        behind = at[0] - STEPS[way][0] / 4, at[1] - STEPS[way][1] / 4
        near = [mark for mark in numbers if not mark.direction and dist(mark.spot, behind) < _SHORT]
        if number := min(near, key=lambda mark: dist(mark.spot, behind), default=None):
            board.swap([arrow, number], [Mark(kind="text", at=cell_at(at), text=number.text, direction=way)])
            pointing.append(number)
    return pointing
