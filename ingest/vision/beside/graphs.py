"""Surf's bank: small figures of straight strokes."""

from itertools import pairwise

import cv2
import numpy as np

from ingest.geometry import Cell
from ingest.model.legend import DrawnGraph
from ingest.pages.page import Pixels
from ingest.vision.beside.surroundings import CELL, Surroundings
from ingest.vision.reader.pieces import Piece, bounds

_SHORTEST = 0.4  # stroke, in cells

Stroke = tuple[float, float, float]  # where it lies across, and its two ends along


def find_graphs(around: Surroundings) -> list[DrawnGraph]:
    """From left to right. Without dots for nodes, they might be letters or corners of frames."""
    pieces = around.pieces
    figures = [p for p in pieces if 0.55 * CELL < p.extent < 5 * CELL and not _in_a_word(p, pieces)]
    graphs = (_graph(figure, CELL) for figure in sorted(figures, key=lambda figure: figure.x))
    return [graph for graph in graphs if graph]


def _in_a_word(piece: Piece, pieces: list[Piece]) -> bool:
    return any(
        other is not piece
        and other.extent > 0.3 * piece.height
        and other.gap(piece)[0] < 0 <= other.gap(piece)[1] < 0.15 * piece.height
        for other in pieces
    )


def _graph(figure: Piece, size: int) -> DrawnGraph | None:
    inked = np.pad(figure.ink > 0.3, size).astype(np.uint8)
    outlines, _ = cv2.findContours(inked, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for outline in outlines:
        if cv2.contourArea(outline) < (0.3 * size) ** 2:  # a node drawn as a ring
            cv2.drawContours(inked, [outline], -1, (1,), -1)
    flat, upright = (_strokes(np.ascontiguousarray(image), size) for image in (inked, inked.T))
    if not flat and not upright:
        return None
    near = 0.35 * min(end - start for _, start, end in flat + upright)
    ys = _levels([s[0] for s in flat], [end for s in upright for end in s[1:]], near)
    xs = _levels([s[0] for s in upright], [end for s in flat for end in s[1:]], near)
    runs = [[(_rank(ys, y), c) for c in range(_rank(xs, a), _rank(xs, b) + 1)] for y, a, b in flat]
    runs += [[(r, _rank(xs, x)) for r in range(_rank(ys, a), _rank(ys, b) + 1)] for x, a, b in upright]
    passed = [point for run in runs for point in run]
    nodes = sorted({p for run in runs for p in run if p in (run[0], run[-1]) or passed.count(p) > 1})
    edges = sorted((a, b) for run in runs for a, b in pairwise(nodes.index(p) for p in run if p in nodes))
    points = [(ys[r], xs[c]) for r, c in nodes]
    if not edges or not _is_all_drawn(inked, points, edges, near):
        return None
    is_dotted = len(edges) > 1 and _has_dots(inked, points, edges)
    return DrawnGraph(tuple(nodes), tuple(edges), box=bounds([figure]), is_certain=is_dotted)


def _has_dots(inked: Pixels, nodes: list[tuple[float, float]], edges: list[tuple[int, int]]) -> bool:
    depth = cv2.distanceTransform(inked, cv2.DIST_L2, 3)
    middles = [np.add(nodes[a], nodes[b]) / 2 for a, b in edges]
    dots, strokes = (
        [depth[round(y) - reach : round(y) + reach, round(x) - reach : round(x) + reach].max() for y, x in at]
        for at, reach in ((nodes, CELL // 5), (middles, 3))
    )
    return bool(min(dots) > 1.4 * max(strokes))


def _strokes(inked: Pixels, size: int) -> list[Stroke]:
    """The flat ones."""
    long = cv2.morphologyEx(inked, cv2.MORPH_OPEN, np.ones((1, round(_SHORTEST * size) | 1), np.uint8))
    boxes = map(cv2.boundingRect, cv2.findContours(long, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0][::-1])
    return [(y + height / 2, x, x + width) for x, y, width, height in boxes if width > 2 * height]


def _levels(lines: list[float], ends: list[float], near: float) -> list[float]:
    """The distinct positions; a stroke's end overshoots the stroke that it meets."""
    levels: list[float] = []
    for position in lines + ends:
        if all(abs(position - level) > near for level in levels):
            levels.append(position)
    return sorted(levels)


def _rank(levels: list[float], position: float) -> int:
    return min(range(len(levels)), key=lambda index: abs(levels[index] - position))


def _is_all_drawn(
    inked: Pixels, nodes: list[tuple[float, float]], edges: list[tuple[int, int]], near: float
) -> bool:
    rest = inked.copy()
    points: list[Cell] = [(round(x), round(y)) for y, x in nodes]
    for a, b in edges:
        cv2.line(rest, points[a], points[b], (0,), max(round(1.4 * near), 1))
    return bool(rest.sum() < 0.1 * inked.sum())
