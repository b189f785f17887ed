"""A board as a setter would draw it in Penpa: the reverse of interpreting."""

from collections.abc import Iterator, Sequence
from typing import Any

from ingest.geometry import Cell, Place, between, cell_at
from ingest.model.board import Board, Mark
from ingest.model.legend import Domino, Graph, LegendText, Polyomino, Ship
from ingest.notation.forms import Decoration, Form
from ingest.params import sought

_SUM_SLOTS = {"right": "top-right", "down": "bottom-left"}
_COLORLESS = ("sun", "moon", "tree", "tent", "wave", "cross")
_DOMINOES_A_LINE = 6

# A picture in the legend: its marks from its own top left corner, its height and its width.
Picture = tuple[list[Mark], float, float]


def drawn_marks(board: Board, form: Form, answer: tuple[str, ...]) -> list[Mark]:
    grid = board.geometry()
    marks = [drawn for mark in board.marks for drawn in _drawn(mark, form, answer)]
    texts = {mark.spot for mark in board.of_kind("text")}
    if form.has_split_blocks:
        blocks = texts & _shaded(board)
        ends = (((r - 0.5, c - 0.5), (r + 0.5, c + 0.5)) for r, c in blocks)
        marks += [Mark(kind="path", points=points, style="thin") for points in ends]
    if "white" in form.shade_colors:
        walls = _shaded(board)
        marks += [Mark(kind="border", at=between(a, b)) for a, b in grid.pairs if a in walls or b in walls]
    if Decoration.RINGS in form.decoration:
        # Islands and vertex clues need their rings; others keep those that the source gave them.
        ringed = {mark.at for mark in board.ignored if mark.shape == "circle"}
        wanted = (at for at in texts if at in ringed or "line" in answer or grid.place(at) is Place.VERTEX)
        marks += [Mark(kind="symbol", at=at, shape="circle", color="white") for at in wanted]
    below = max((int(mark.spot[0]) for mark in board.marks), default=0)
    return marks + list(_legend(board.params, form, max(below + 1, grid.rows) + 1, grid.cols))


def _shaded(board: Board) -> set[Cell]:
    return {cell_at(mark.spot) for mark in board.of_kind("shade")}


def _drawn(mark: Mark, form: Form, answer: tuple[str, ...]) -> Iterator[Mark]:
    if mark.kind == "text" and form.has_split_blocks and mark.direction in _SUM_SLOTS:
        yield mark.but(direction=None, slot=_SUM_SLOTS[mark.direction or ""])
    elif mark.kind == "text" and "text" in answer and any(clue.of_region for clue in form.texts):
        yield mark.but(slot=mark.slot or "top-left")  # the solver writes in the middle
    elif mark.shape == "circle" and "circle" in form.symbols:
        yield mark.but(color=mark.color or "white", direction=None)
        if mark.direction:
            yield Mark(kind="symbol", at=mark.at, shape="stroke", direction=mark.direction)
    elif mark.shape in form.symbols:
        yield mark.but(color=None if mark.shape in _COLORLESS else mark.color or "black")
    else:
        yield mark


def _legend(params: dict[str, Any], form: Form, top: int, width: int) -> Iterator[Mark]:
    """Pictures in rows under the grid."""
    row, col, next_row = float(top), 0.0, float(top)
    for marks, height, length in _pictures({name: params[name] for name in form.params if params.get(name)}):
        if col and col + length > width:
            row, col = next_row, 0
        yield from (mark.but(at=(row + mark.spot[0], col + mark.spot[1])) for mark in marks)
        col, next_row = col + length, max(next_row, row + height)


def _pictures(params: dict[str, Any]) -> Iterator[Picture]:
    items = [item for param in sought(params) for item in param.draw(param.check(params[param.name]))]
    yield from (_ship(item.length) for item in items if isinstance(item, Ship))
    yield from (_shape(item.rows) for item in items if isinstance(item, Polyomino))
    yield from (_graph(item) for item in items if isinstance(item, Graph))
    lines = [item.text for item in items if isinstance(item, LegendText)]
    dominoes = ["{}|{}".format(*item.faces) for item in items if isinstance(item, Domino)]
    lines += [
        "  ".join(dominoes[i : i + _DOMINOES_A_LINE]) for i in range(0, len(dominoes), _DOMINOES_A_LINE)
    ]
    for line in lines:
        yield [Mark(kind="text", at=(0, 0), text=line, style="caption")], 1, float("inf")


def _ship(length: int) -> Picture:
    parts = [("ship-end", "left"), *[("ship-middle", None)] * (length - 2), ("ship-end", "right")]
    marks = [
        Mark(kind="symbol", at=(0, col), shape=shape, color="black", direction=direction)
        for col, (shape, direction) in enumerate(parts if length > 1 else [("ship-single", None)])
    ]
    return marks, 1, length + 0.5


def _shape(rows: Sequence[str]) -> Picture:
    cells = [(r, c) for r, row in enumerate(rows) for c, character in enumerate(row) if character == "#"]
    marks = [Mark(kind="shade", at=cell, color="gray") for cell in cells]
    return marks, len(rows) + 1, max(map(len, rows)) + 1


def _graph(graph: Graph) -> Picture:
    """Coordinates give only directions, so their ranks will do."""
    rows, cols = (sorted(set(axis)) for axis in zip(*graph.nodes, strict=True))
    nodes = [(rows.index(row), cols.index(col)) for row, col in graph.nodes]
    marks = [Mark(kind="symbol", at=node, shape="circle", color="black") for node in nodes]
    for (top, left), (bottom, right) in (sorted((nodes[a], nodes[b])) for a, b in graph.edges):
        marks += [Mark(kind="line", at=(row + 0.5, left)) for row in range(top, bottom)]
        marks += [Mark(kind="line", at=(top, col + 0.5)) for col in range(left, right)]
    return marks, len(rows) + 1, len(cols) + 1
