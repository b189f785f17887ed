"""Cages, shading, and the circles and squares in cells."""

import re
from collections.abc import Iterable
from itertools import chain, product

from ingest.geometry import Cell, Grid, Place, between, cell_at, touching
from ingest.identify.sudoku.claiming import Claiming, by_color, on_lattice
from ingest.identify.sudoku.terms import constraints
from ingest.model.board import Mark
from ingest.notation.forms import Cages

_SHADED = (
    "extra-region",
    "maximum",
    "minimum",
    "clone",
    "columnindexer",
    "rowindexer",
    "boxindexer",
    "magic-square",
    "renban",
    "odd-even",
)


def claim_cages(board: Claiming) -> None:
    _tints_of_cages(board)
    cages = board.drawn("cage")
    caged = {cell for cage in cages for cell in cage.cells or ()}
    sums = board.drawn("text", lambda mark: cell_at(mark.spot) in caged and _is_in_corner(mark))
    for name in (
        board.rules_among("killer", "extra-region", "clone", "renban", "magic-square")[:1] if cages else ()
    ):
        board.swap(
            cages, (Mark(kind="cage", cells=cage.cells, meaning=_cage_meaning(name)) for cage in cages)
        )
        for mark in sums if name == "killer" else ():
            at = cell_at(mark.spot)
            total = re.sub(r"(?<=\d)T", "7", mark.text or "")  # a dash of the outline ran into it
            owners = [cage.spot for cage in cages if at in (cage.cells or ())]
            board.swap(
                [mark],
                [Mark(kind="text", at=owners[0] if len(owners) == 1 else at, text=total, slot="top-left")],
            )
    for name in (name for name in _SHADED if name.endswith("indexer")):  # they are one set of cells
        if parts := [cage for cage in board.of_kind("cage") if cage.meaning == name]:
            cells = sorted({cell for part in parts for cell in part.cells or ()})
            board.swap(parts, [Mark(kind="cage", cells=tuple(cells), meaning=name)])
    if board.of_kind("candidates") and board.rules_among("pencilmarks"):
        for mark in board.take("candidates", bool):
            board.add(Mark(kind="text", at=mark.at, text=d, slot="center") for d in (mark.text or "").split())


def _tints_of_cages(board: Claiming) -> None:
    """A tint may show a cage as well as its outline does, or in its place. Then each has its sum."""
    shades = board.of_kind("shade")
    if not shades or "killer" not in board.stated or board.stated.keys() & set(_SHADED):
        return
    color = {mark.spot: mark.color for mark in shades}
    if cages := board.drawn("cage"):
        is_even = all(len({color.get(cell) for cell in cage.cells or ()}) == 1 for cage in cages)
        if is_even and color.keys() <= {cell for cage in cages for cell in cage.cells or ()}:
            board.ignore("shade", bool)
        return
    sums = {cell_at(mark.spot) for mark in board.drawn("text", _is_in_corner)}
    walls = {between(a, b) for a, b in board.grid.pairs if color.get(a) != color.get(b)}
    areas = [sorted(area) for area in board.grid.regions(walls)]
    areas = [area for area in areas if area[0] in color or area[0] in sums]
    if {area[0] for area in areas} == sums:
        board.swap(shades, (Mark(kind="cage", cells=tuple(area)) for area in areas))


def _is_in_corner(mark: Mark) -> bool:
    row, col = cell_at(mark.spot)
    return mark.slot not in (None, "center") or max(mark.spot[0] - row, mark.spot[1] - col) < -0.15


def _cage_meaning(name: str) -> str | None:
    return next(clue.meaning for clue in constraints()[name].marks if isinstance(clue, Cages))


def claim_cells(board: Claiming) -> None:
    shapes = board.drawn("symbol", lambda m: m.shape in ("circle", "square") and board.is_on(m, Place.CELL))
    for mark in shapes:
        at = on_lattice(mark.spot)
        kinds = [
            "odd-even",
            *["counting-circles"] * (mark.shape == "circle"),
            *["maximum"] * (mark.shape == "square"),
        ]
        is_ring = mark.color in ("white", None) and mark.shape == "circle"
        for name in board.rules_among(*(kinds[::-1] if is_ring else kinds))[:1]:
            color, meaning = (
                "white" if name == "counting-circles" else "gray",
                None if name == "odd-even" else name,
            )
            board.swap([mark], [Mark(kind="symbol", at=at, shape=mark.shape, color=color, meaning=meaning)])


def claim_shading(board: Claiming) -> None:
    _bands_as_areas(board)
    shades = [mark for mark in board.of_kind("shade") if mark.at in board.grid]
    present = list(dict.fromkeys(mark.color for mark in shades))
    names = [name for name in _SHADED if name in board.stated]
    names = [name for name in names if not board.has_marks(name) or names == [name] != ["renban"]]
    if not names and {"disjoint-groups", "windoku"} & board.stated.keys():
        board.ignore("shade", bool)  # it only shows the groups
    elif shades and not names and not board.places("text").issuperset(board.places("shade")):
        names = board.rules_among("extra-region")
    taken = by_color(names, board.stated, present)
    for name in names:
        spare = [color for color in present if not any(color in colors for colors in taken.values())]
        taken[name] = taken[name] or spare
        for color in taken[name]:
            marks = [mark for mark in shades if mark.color == color]
            tones = [
                sorted(cell_at(m.spot) for m in marks if m.style == style)
                for style in {m.style for m in marks}
            ]
            family = color if len(taken[name]) > 1 else None
            parts = tones if name == "extra-region" else [sorted(chain(*tones))]
            new = [mark for cells in parts for mark in _shaded_as(name, cells, family, board.grid)]
            is_tint = name.endswith("indexer") and board.has_marks(name) and len(taken[name]) == 1
            board.swap(marks, [] if is_tint else [mark for mark in new if mark not in board.marks])
    _implied_areas(board)


def _bands_as_areas(board: Claiming) -> None:
    """Shading that keeps a margin of paper is read as bands from cell to cell."""
    names = [name for name in _SHADED if name in board.stated and not board.has_marks(name)]
    bands = [m for kind in ("line", "path", "symbol") for m in board.drawn(kind) if m.style == "band"]
    if not (names and bands):
        return
    joins = {mark.spot for mark in bands if mark.kind == "line"}
    cells = sorted(
        {cell for edge in joins for cell in touching(edge)} | {cell_at(m.spot) for m in bands if m.shape}
    )
    walls = {between(a, b) for a, b in board.grid.pairs} - joins
    areas = [cells] if names[0].endswith("indexer") else map(sorted, board.grid.areas(cells, walls))
    board.swap(bands, (mark for area in areas for mark in _shaded_as(names[0], area, None, board.grid)))


def _shaded_as(name: str, cells: list[Cell], color: str | None, grid: Grid) -> list[Mark]:
    if name in ("maximum", "minimum", "odd-even"):
        meaning = None if name == "odd-even" else name
        return [Mark(kind="symbol", at=cell, shape="square", color="gray", meaning=meaning) for cell in cells]
    areas = (
        [cells]
        if name.endswith("indexer") or (name == "extra-region" and len(cells) == grid.rows)
        else grid.areas(cells)
    )
    family = color if name == "clone" else None
    return [
        Mark(kind="cage", cells=tuple(sorted(area)), meaning=_cage_meaning(name), text=family)
        for area in areas
    ]


def _implied_areas(board: Claiming) -> None:
    """The words may name the cells of a rule, with nothing drawn."""
    areas: dict[str, tuple[str, Iterable[tuple[int, ...]]]] = {
        "columnindexer": (r"1\W{0,2}5\W{0,2}(?:and )?9", list(product(range(9), (0, 4, 8)))),
        "magic-square": (r"cent(?:ral|er|re)|middle|box 5", list(product(range(3, 6), repeat=2))),
    }
    for name, (words, cells) in areas.items():
        is_named = name in board.stated and re.search(words, board.stated[name].sentence, re.IGNORECASE)
        if is_named and board.grid.rows == 9 and not board.has_marks(name):
            board.add([Mark(kind="cage", cells=tuple((row, col) for row, col in cells), meaning=name)])
