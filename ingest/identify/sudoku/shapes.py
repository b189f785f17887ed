"""Cages, shading, and the signs in cells, on edges and on vertices."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from itertools import product
from math import dist

from ingest.geometry import STRAIGHT, Cell, Grid, Place, Point, between, cell_at, sides
from ingest.identify.sudoku.claiming import Claiming, by_color, on_lattice
from ingest.identify.sudoku.strokes import heading
from ingest.identify.sudoku.wording import constraints
from ingest.model.board import Mark
from ingest.model.colors import NEUTRAL
from ingest.model.looks import BATTENBURG
from ingest.notation.forms import Cages

_SIGNS = {"<": "left", ">": "right", "^": "up", "v": "down", "∧": "up", "∨": "down"}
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
_NEAR_A_VERTEX = 0.3  # cells


def claim_chevrons(board: Claiming) -> None:
    """Small bent lines: an inequality on an edge, or those of a maximum or minimum in a cell."""
    for path in board.drawn("path", lambda mark: len(mark.points or ()) in (2, 3)):
        first, *_, last = points = path.points or ()
        if (
            dist(first, last) > 0.5
            or (len(points) == 2) != (path.style == "arrow")
            or dist(first, points[1]) > 0.5
        ):
            continue
        base = first if len(points) == 2 else between(first, last)
        way, centre, cell = heading(base, points[1]), between(base, points[1]), cell_at(points[1])
        edge = min(sides(cell), key=partial(dist, centre))
        is_outward = dist(points[1], cell) > dist(base, cell)
        name = "maximum" if is_outward else "minimum"
        if way not in STRAIGHT or cell not in board.grid:
            continue
        if (
            cell in board.places("shade")
            and len(points) == 3
            and (name in board.stated or "inequality" not in board.stated)
        ):
            if board.rules_among(name):
                sign = Mark(kind="symbol", at=cell, shape="square", color="gray", meaning=name)
                board.swap([path], [] if sign in board.of_kind("symbol") else [sign])
        elif board.grid.is_inner_edge(edge) and board.rules_among("inequality"):
            board.swap([path], [Mark(kind="symbol", at=edge, shape="inequality", direction=way)])
    signed = {mark.at for mark in board.of_kind("symbol") if mark.meaning in ("maximum", "minimum")}
    board.take("shade", lambda mark: mark.at in signed)


def claim_edges(board: Claiming) -> None:
    dots = {on_lattice(m.spot): m for m in board.drawn("symbol", lambda m: board.is_on(m, Place.EDGE))}
    for mark in board.drawn("text", lambda mark: board.is_on(mark, Place.EDGE)):
        at, text = on_lattice(mark.spot), mark.text or ""
        dot = dots.pop(at, None)
        old = [mark, dot] if dot else [mark]
        is_sign = text in _SIGNS and not (text == "v" and "xv" in board.stated)
        if text.upper() in ("X", "V") and not is_sign and board.rules_among("xv"):
            board.swap(old, [Mark(kind="text", at=at, text=text.upper())])
        elif (is_sign or text == "V") and board.rules_among("inequality"):
            board.swap(old, [Mark(kind="symbol", at=at, shape="inequality", direction=_SIGNS[text.lower()])])
        elif text.isdecimal():
            is_black = dot is not None and dot.color == "black"
            kinds = ("ratio", "difference", "sum-dots") if is_black else ("difference", "sum-dots", "ratio")
            for name in board.rules_among(*kinds)[:1]:
                ring = Mark(
                    kind="symbol",
                    at=at,
                    shape="circle",
                    color="black" if name == "ratio" else "white",
                    meaning=name,
                )
                board.swap(old, [ring, Mark(kind="text", at=at, text=text, meaning=name)])
    for at, dot in dots.items():
        if dot.shape in ("inequality", "chevron") and board.rules_among("inequality"):
            board.swap([dot], [Mark(kind="symbol", at=at, shape="inequality", direction=dot.direction)])
        elif dot.shape == "cross" and board.rules_among("xv"):
            board.swap([dot], [Mark(kind="text", at=at, text="X")])
        elif dot.shape in ("circle", "bar") and dot.color in (*NEUTRAL, None) and board.rules_among("kropki"):
            color = "black" if (dot.shape, dot.color) == ("circle", "black") else "white"
            board.swap([dot], [Mark(kind="symbol", at=at, shape="circle", color=color)])


def claim_vertices(board: Claiming) -> None:
    texts: dict[Point, list[Mark]] = defaultdict(list)
    rings = board.drawn("symbol", lambda mark: mark.shape == "circle" and board.is_on(mark, Place.VERTEX))
    ringed = {on_lattice(ring.spot) for ring in rings}
    for mark in board.drawn("text"):
        vertex = round(mark.spot[0] - 0.5) + 0.5, round(mark.spot[1] - 0.5) + 0.5
        is_near = dist(vertex, mark.spot) < (_NEAR_A_VERTEX if vertex in ringed else 0.05)
        if mark.text == BATTENBURG:
            board.swap([mark], [Mark(kind="symbol", at=mark.at, shape="battenburg")])
        elif is_near and len(board.grid.cells_at(vertex)) == 4:
            texts[vertex].append(mark)
    for name in board.rules_among("quadruple", "mathrax")[:1] if texts else ():
        for vertex, marks in texts.items():
            written = " ".join(mark.text or "" for mark in marks)
            if name == "quadruple":
                digits = re.findall(r"[^\s,]" if board.grid.rows < 10 else r"[^\s,]+", written)
                new = [Mark(kind="text", at=vertex, text=digit, meaning=name) for digit in digits]
            else:
                new = [Mark(kind="text", at=vertex, text=written.replace(" ", ""))]
            new.append(Mark(kind="symbol", at=vertex, shape="circle", color="white", meaning=name))
            board.swap([*marks, *(ring for ring in rings if on_lattice(ring.spot) == vertex)], new)
    chequers = board.drawn(
        "symbol", lambda m: m.shape in ("battenburg", "sudokuetc") and board.is_on(m, Place.VERTEX)
    )
    if chequers and board.rules_among("battenburg"):
        board.swap(chequers, (Mark(kind="symbol", at=mark.at, shape="battenburg") for mark in chequers))


def claim_cages(board: Claiming) -> None:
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
    if any(mark.slot == "center" for mark in board.of_kind("text")):
        board.rules_among("pencilmarks")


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
            cells = sorted(cell_at(mark.spot) for mark in marks)
            new = _shaded_as(name, cells, color if len(taken[name]) > 1 else None, board.grid)
            is_tint = name.endswith("indexer") and board.has_marks(name) and len(taken[name]) == 1
            board.swap(marks, [] if is_tint else [mark for mark in new if mark not in board.marks])
    _implied_areas(board)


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
    areas: dict[str, tuple[str, Iterable[Cell]]] = {
        "columnindexer": (r"1\W{0,2}5\W{0,2}(?:and )?9", list(product(range(9), (0, 4, 8)))),
        "magic-square": (r"cent(?:ral|er|re)|middle|box 5", list(product(range(3, 6), repeat=2))),
    }
    for name, (words, cells) in areas.items():
        is_named = name in board.stated and re.search(words, board.stated[name].sentence, re.IGNORECASE)
        if is_named and board.grid.rows == 9 and not board.has_marks(name):
            board.add([Mark(kind="cage", cells=tuple(cells), meaning=name)])
