"""The signs on edges and on vertices, and small chevrons."""

import re
from collections import defaultdict
from functools import partial
from math import dist

from ingest.geometry import STRAIGHT, Place, Point, between, cell_at, sides
from ingest.identify.sudoku.claiming import Claiming, on_lattice
from ingest.identify.sudoku.strokes import heading
from ingest.model.board import Mark
from ingest.model.colors import NEUTRAL
from ingest.model.looks import BATTENBURG

_SIGNS = {"<": "left", ">": "right", "^": "up", "v": "down", "∧": "up", "∨": "down"}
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
