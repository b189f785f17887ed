"""Pieces drawn beside the grid. A bank is read whole or not at all."""

from collections.abc import Iterator
from typing import Any

from ingest.geometry import STEPS, STRAIGHT, Point, between
from ingest.model.board import Mark
from ingest.model.pieces import as_rows
from ingest.notation.interpret.working import WorkingBoard

Finding = tuple[str | None, Any, list[Mark]]  # a param's name, its value, and the marks that gave it

_FAR_ENDS = {"left": "right", "up": "down"}
_MOST_NODES = 500


def find(working: WorkingBoard) -> Iterator[Finding]:
    for name, read in (("fleet", _fleet), ("shapes", _shapes), ("graphs", _graphs)):
        if name in working.form.params:
            value, marks = read([mark for mark in working.marks if working.is_off_grid(mark)])
            if value:
                yield name, value, marks


def _ahead(point: Point, direction: str, length: float = 1) -> Point:
    down, right = STEPS[direction]
    return point[0] + down * length, point[1] + right * length


def _fleet(outside: list[Mark]) -> tuple[list[int], list[Mark]]:
    parts = [mark for mark in outside if (mark.shape or "").startswith("ship-")]
    if not parts:
        return _fleet_of_blocks(outside)
    part_at = {mark.spot: mark for mark in parts}
    lengths = [1 for mark in parts if mark.shape == "ship-single"]
    for bow in parts:
        if onward := _FAR_ENDS.get(bow.direction or ""):
            length = 1
            while (part := part_at.get(_ahead(bow.spot, onward, length))) and part.shape == "ship-middle":
                length += 1
            if part and part.direction == onward:
                lengths.append(length + 1)
    return sorted(lengths, reverse=True) if sum(lengths) == len(parts) else [], parts


def _fleet_of_blocks(outside: list[Mark]) -> tuple[list[int], list[Mark]]:
    clued = {mark.at for mark in outside if mark.kind == "text"}
    blocks = [mark for mark in outside if _is_block(mark) and mark.color == "black" and mark.at not in clued]
    shapes = [_rows(piece) for piece in _pieces({mark.spot for mark in blocks})]
    if any(min(len(rows), len(rows[0])) > 1 for rows in shapes):
        return [], []
    return sorted((len("".join(rows)) for rows in shapes), reverse=True), blocks


def _is_block(mark: Mark) -> bool:
    return (mark.kind == "shade" or mark.shape == "square") and mark.style != "mask"


def _shapes(outside: list[Mark]) -> tuple[list[list[str]], list[Mark]]:
    blocks = [mark for mark in outside if _is_block(mark)]
    pieces = _pieces({mark.spot for mark in blocks})
    shapes = [_rows(piece) for piece in pieces]
    # A piece may be labelled with its letter or its area.
    areas = {point: str(len(piece)) for piece in pieces for point in piece}
    labels = [
        mark
        for mark in outside
        if mark.text and mark.at in areas and (mark.text == areas[mark.spot] or mark.text.isalpha())
    ]
    # One symbol can hold a piece of three by three.
    minis = [mark for mark in outside if mark.shape == "polyomino" and len(mark.style or "") == 9]
    for mini in minis:
        shapes += map(_rows, _pieces({divmod(i, 3) for i, on in enumerate(mini.style or "") if on == "1"}))
    return shapes, [*blocks, *labels, *minis]


def _pieces(points: set[Point]) -> list[dict[Point, Point]]:
    """Touching blocks, each with its cell in the piece. Small blocks are set half a cell apart."""
    pitch = 0.5 if any(_ahead(p, way, 0.5) in points for p in points for way in ("right", "down")) else 1
    left, pieces = set(points), []
    for start in sorted(points):
        if start in left:
            left.remove(start)
            piece = [start]
            for point in piece:
                reached = left.intersection(_ahead(point, way, pitch) for way in STRAIGHT)
                left -= reached
                piece += reached
            top, first = min(r for r, _ in piece), min(c for _, c in piece)
            pieces.append({(r, c): ((r - top) / pitch, (c - first) / pitch) for r, c in piece})
    return pieces


def _rows(piece: dict[Point, Point]) -> list[str]:
    return as_rows(set(piece.values()))


def _graphs(outside: list[Mark]) -> tuple[list[dict[str, Any]], list[Mark]]:
    """Dots joined by straight lines."""
    marks = [mark for mark in outside if mark.shape == "circle" or mark.kind == "line"]
    nodes = sorted({mark.spot for mark in marks if mark.shape})
    steps = {mark.spot for mark in marks if mark.kind == "line"}
    if len(nodes) > _MOST_NODES:
        return [], []
    groups = {node: [node] for node in nodes}
    edges = []
    for node in nodes:
        for direction in ("right", "down"):
            end = node
            while (end == node or end not in groups) and between(end, _ahead(end, direction)) in steps:
                steps.remove(between(end, _ahead(end, direction)))
                end = _ahead(end, direction)
            if end not in groups:
                return [], []
            if end != node:
                edges.append((node, end))
                joined = sorted({*groups[node], *groups[end]})
                groups.update(dict.fromkeys(joined, joined))
    graphs = [
        {
            "nodes": [[int(r - group[0][0]), int(c - group[0][1])] for r, c in group],
            "edges": [[group.index(a), group.index(b)] for a, b in edges if a in group],
        }
        for node, group in groups.items()
        if node == group[0]
    ]
    return [] if steps else graphs, marks
