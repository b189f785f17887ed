"""A board as a setter would draw it in Penpa: the reverse of interpreting."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from ingest.geometry import Cell, Grid, between, cell_at
from ingest.model.board import Board, Mark
from ingest.model.ink import DIAGONALS
from ingest.model.legend import Domino, DrawnGraph, LegendText, Polyomino, Ship
from ingest.notation.forms import Borders, Form, Strokes, Text
from ingest.notation.printed import printed_marks
from ingest.params import sought

_SUM_SLOTS = {"right": "top-right", "down": "bottom-left"}
_LIST_SLOTS = ("top-left", "top-right", "bottom-left", "bottom-right", "top", "left", "right", "bottom")
_DOMINOES_A_LINE = 6

# A picture in the legend: its marks from its own top left corner, its height and its width.
Picture = tuple[list[Mark], float, float]


def drawn_marks(board: Board, form: Form, answer: tuple[str, ...]) -> list[Mark]:
    grid = board.geometry()
    marks = [drawn for mark in printed_marks(board, form) for drawn in _drawn(mark, form, answer, grid)]
    marks = _with_counted_dots(_with_lists_spread(marks))
    if form.has_split_blocks:
        blocks = {mark.spot for mark in board.of_kind("text")} & _shaded(board)
        marks += [DIAGONALS["up-left"]._replace(style="thin").at(block) for block in blocks]
    if "white" in form.shade_colors:
        walls = _shaded(board)
        marks += [Mark(kind="border", at=between(a, b)) for a, b in grid.pairs if a in walls or b in walls]
    below = max((int(mark.spot[0]) for mark in board.marks), default=0)
    return marks + list(_legend(board.params, form, max(below + 1, grid.rows) + 1, grid.cols))


def _shaded(board: Board) -> set[Cell]:
    return {cell_at(mark.spot) for mark in board.of_kind("shade")}


def _drawn(mark: Mark, form: Form, answer: tuple[str, ...], grid: Grid) -> Iterator[Mark]:
    clue = form.clue_for(mark, grid)
    if mark.kind == "text" and form.has_split_blocks and mark.direction in _SUM_SLOTS:
        yield mark.but(direction=None, slot=_SUM_SLOTS[mark.direction or ""])
    elif isinstance(clue, Text) and clue.of_region and "text" in answer:
        yield mark.but(slot=mark.slot or "top-left")  # the solver writes in the middle
    elif mark.shape == "circle" and mark.direction and form.has_mirror_lines:
        yield mark.but(direction=None)
        yield Mark(kind="symbol", at=mark.at, shape="stroke", direction=mark.direction)
    elif isinstance(clue, Borders) and not grid.is_inner_edge(mark.spot):
        yield Mark(kind="path", points=grid.ends(mark.spot))
    elif isinstance(clue, Strokes):
        yield mark.but(points=sorted(mark.points or ()))
    else:
        yield mark


def _with_lists_spread(marks: list[Mark]) -> list[Mark]:
    """Penpa sets up to four single characters in a cell. Longer lists go round it as small text."""
    lists = defaultdict(list)
    for mark in marks:
        if mark.kind == "text" and not (mark.slot or mark.direction or mark.style):
            lists[mark.spot].append(mark)
    long = [
        listed for listed in lists.values() if 1 < len(listed) <= len(_LIST_SLOTS) and not _is_short(listed)
    ]
    gone = {mark for listed in long for mark in listed}
    spread = (mark.but(slot=slot) for listed in long for mark, slot in zip(listed, _LIST_SLOTS, strict=False))
    return [*(mark for mark in marks if mark not in gone), *spread] if long else marks


def _is_short(listed: list[Mark]) -> bool:
    return len(listed) == sum(len(mark.text or "") for mark in listed) <= 4


def _with_counted_dots(marks: list[Mark]) -> list[Mark]:
    counts = Counter(mark.spot for mark in marks if mark.shape == "dot")
    if max(counts.values(), default=0) < 2:
        return marks
    counted = (Mark(kind="symbol", at=at, shape="slovak", style=str(count)) for at, count in counts.items())
    return [*(mark for mark in marks if mark.shape != "dot"), *counted]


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
    yield from (_graph(item) for item in items if isinstance(item, DrawnGraph))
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


def _graph(graph: DrawnGraph) -> Picture:
    """Coordinates give only directions, so their ranks will do."""
    rows, cols = (sorted(set(axis)) for axis in zip(*graph.nodes, strict=True))
    nodes = [(rows.index(row), cols.index(col)) for row, col in graph.nodes]
    marks = [Mark(kind="symbol", at=node, shape="circle", color="black") for node in nodes]
    for (top, left), (bottom, right) in (sorted((nodes[a], nodes[b])) for a, b in graph.edges):
        marks += [Mark(kind="line", at=(row + 0.5, left)) for row in range(top, bottom)]
        marks += [Mark(kind="line", at=(top, col + 0.5)) for col in range(left, right)]
    return marks, len(rows) + 1, len(cols) + 1
