"""Pieces drawn beside the grid. A bank is read whole or not at all."""

from collections.abc import Iterator

from ingest.geometry import STEPS, STRAIGHT, Point, between
from ingest.model.board import Mark
from ingest.model.legend import DrawnGraph, LegendItem, Polyomino, Ship
from ingest.model.pieces import as_rows

_FAR_ENDS = {"left": "right", "up": "down"}
_MOST_NODES = 500


def figures(outside: list[Mark], clued: set[Point]) -> list[LegendItem]:
    """`clued` are the places of outside clues: a block under one is their tint."""
    return [*_ships(outside), *_polyominoes(outside, clued), *_graphs(outside)]


def _ahead(point: Point, direction: str, length: float = 1) -> Point:
    down, right = STEPS[direction]
    return point[0] + down * length, point[1] + right * length


def _ships(outside: list[Mark]) -> list[Ship]:
    parts = [mark for mark in outside if (mark.shape or "").startswith("ship-")]
    part_at = {mark.spot: mark for mark in parts}
    hulls = [[mark] for mark in parts if mark.shape == "ship-single"]
    for bow in parts:
        if onward := _FAR_ENDS.get(bow.direction or ""):
            hull = [bow]
            while (part := part_at.get(_ahead(bow.spot, onward, len(hull)))) and part.shape == "ship-middle":
                hull.append(part)
            if part and part.direction == onward:
                hulls.append([*hull, part])
    is_whole = sum(map(len, hulls)) == len(parts)
    return [Ship(len(hull), marks=tuple(hull)) for hull in hulls] if is_whole else []


def _is_block(mark: Mark) -> bool:
    return (mark.kind == "shade" or mark.shape == "square") and mark.style != "mask"


def _polyominoes(outside: list[Mark], clued: set[Point]) -> Iterator[Polyomino]:
    marks_at: dict[Point, list[Mark]] = {}
    for mark in outside:
        marks_at.setdefault(mark.spot, []).append(mark)
    for piece in _pieces({mark.spot for mark in outside if _is_block(mark)}):
        if clued.isdisjoint(piece):
            # A piece may be labelled with its letter or its area.
            marks = (
                mark
                for point in piece
                for mark in marks_at[point]
                if _is_block(mark) or (mark.text and (mark.text == str(len(piece)) or mark.text.isalpha()))
            )
            yield Polyomino(_rows(piece), marks=tuple(marks))
    # One symbol can hold a piece of three by three.
    for mini in outside:
        if mini.shape == "polyomino" and len(mini.style or "") == 9:
            for piece in _pieces({divmod(i, 3) for i, on in enumerate(mini.style or "") if on == "1"}):
                yield Polyomino(_rows(piece), marks=(mini,))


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


def _rows(piece: dict[Point, Point]) -> tuple[str, ...]:
    return tuple(as_rows(set(piece.values())))


def _graphs(outside: list[Mark]) -> list[DrawnGraph]:
    """Dots joined by straight lines."""
    marks = [mark for mark in outside if mark.shape == "circle" or mark.kind == "line"]
    nodes = sorted({mark.spot for mark in marks if mark.shape})
    steps = {mark.spot for mark in marks if mark.kind == "line"}
    if len(nodes) > _MOST_NODES:
        return []
    groups = {node: [node] for node in nodes}
    edges = []
    for node in nodes:
        for direction in ("right", "down"):
            end = node
            while (end == node or end not in groups) and between(end, _ahead(end, direction)) in steps:
                steps.remove(between(end, _ahead(end, direction)))
                end = _ahead(end, direction)
            if end not in groups:
                return []
            if end != node:
                edges.append((node, end))
                joined = sorted({*groups[node], *groups[end]})
                groups.update(dict.fromkeys(joined, joined))
    graphs = [
        DrawnGraph(
            tuple((int(r - group[0][0]), int(c - group[0][1])) for r, c in group),
            tuple((group.index(a), group.index(b)) for a, b in edges if a in group),
            marks=tuple(marks),
        )
        for node, group in groups.items()
        if node == group[0]
    ]
    return [] if steps else graphs
