"""Squares, diamonds, triangles and hexagons, told by their outlines, and what is written in them."""

from functools import lru_cache

import cv2
import numpy as np

from ingest.geometry import Grid, Point, cell_at
from ingest.model.board import Mark
from ingest.vision.glyphs import classify
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.inks import tint_hue, tone_name
from ingest.vision.reader.pieces import Piece, cut_pieces
from ingest.vision.reader.tones import Tones, contrast

Figure = tuple[Mark, list[Piece]]  # with the ink that it holds

# Each outline's corners (x, y) in its box, and the least and most width for its height.
_OUTLINES: dict[tuple[str, str | None], tuple[list[Point], float, float]] = {
    ("square", None): ([(0, 0), (1, 0), (1, 1), (0, 1)], 0.88, 1.14),
    ("diamond", None): ([(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)], 0.55, 1.2),
    ("triangle", "up"): ([(0.5, 0), (1, 1), (0, 1)], 0.85, 1.5),
    ("triangle", "down"): ([(0, 0), (1, 0), (0.5, 1)], 0.85, 1.5),
    ("triangle", "left"): ([(0, 0.5), (1, 0), (1, 1)], 0.66, 1.18),
    ("triangle", "right"): ([(0, 0), (1, 0.5), (0, 1)], 0.66, 1.18),
    ("hexagon", None): ([(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)], 0.83, 0.91),
    ("hexagon", "right"): ([(0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1)], 1.1, 1.2),
}
_LEAST_OVERLAP = {"square": 0.95, "diamond": 0.88, "triangle": 0.89, "hexagon": 0.955}
_PICTURES = ("tent", "tree", "ship-end", "arrow")  # they may have such an outline, and more to them
_SMALLEST = 0.24


def take_figures(flat: FlatGrid, grid: Grid, tones: Tones, ink: Floats) -> list[Figure]:
    """Those in the middle of a cell, which are wiped from `ink`."""
    pale = (ink > 0.1 + 4 * tones.noise).view(np.uint8)
    figures = []
    for outline in cv2.findContours(pale, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(outline)
        if min(width, height) < _SMALLEST * flat.size or max(width, height) > 1.02 * flat.size:
            continue
        row, col = flat.point(y + height / 2, x + width / 2)
        cell = cell_at((row, col))
        is_convex = cv2.contourArea(outline) > 0.88 * cv2.contourArea(cv2.convexHull(outline))
        if cell in grid and max(abs(row - cell[0]), abs(col - cell[1])) < 0.15 and is_convex:
            body = np.zeros((height, width), np.uint8)
            cv2.drawContours(body, [outline], 0, (1,), -1, offset=(-x, -y))
            piece = Piece(x, y, ink[y : y + height, x : x + width] * body)
            if figure := read_figure(flat, tones, piece, cell):
                figures.append(figure)
                cv2.drawContours(ink, [outline], 0, (0.0,), -1)
                cv2.drawContours(ink, [outline], 0, (0.0,), 3)
    return figures


def read_figure(flat: FlatGrid, tones: Tones, piece: Piece, at: Point) -> Figure | None:
    body = filled(piece.ink > 0.1 + 4 * tones.noise)
    name = _outline_of(body)
    if name is None:
        return None
    best = classify([piece.ink / piece.ink.max()])[0][0]
    pictures = ("ship-end",) if name[0] == "square" else _PICTURES
    if best.probability > 0.9 and (best.label.startswith(pictures) or len(best.label) == 1):
        return None
    depth = cv2.distanceTransform(np.pad(body, 1).view(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
    tone = tones.tone[piece.window]
    # Going inwards: the rim, then the filling, then whatever is written on it.
    layers = [float(np.median(tone[np.rint(depth) == n])) for n in range(1, int(0.75 * depth.max()) + 1)]
    if not layers:
        return None
    rim = int(np.argmin(layers[: flat.px(0.07) + round(flat.blur)]))
    within = layers[rim : rim + flat.px(0.1) + 2 * round(flat.blur)]
    fill = max(within) if max(within) > min(within) + 0.1 else float(np.median(within))
    start = rim + 1 + next(n for n, layer in enumerate(within) if layer >= fill - 0.08)
    hollow = depth > start + (flat.blur if start == rim + 1 else 0)
    if hollow.any() and np.mean(np.abs(tone[hollow] - fill) < 0.12) < 0.25:
        return None
    held = contrast(tone, fill) * hollow
    on_line = bool(at[0] % 1 or at[1] % 1)
    pieces = []
    if held.max() > 0.3 + 3 * tones.noise:
        pieces = cut_pieces(held, held > 0.45 * held.max(), piece.left, piece.top)
        pieces = [part for part in pieces if part.extent > 0.1 * flat.size]
        if on_line:  # the grid line may show through
            pieces = [part for part in pieces if part.extent < 0.6 * piece.extent or min(part.ink.shape) > 5]
    color = tint_hue(flat, piece.window, hollow & (held < 0.1), tones.clean) or tone_name(fill)
    direction = name[1] if name[0] == "triangle" else None
    return Mark(kind="symbol", at=at, shape=name[0], color=color, direction=direction), pieces


def filling_of(flat: FlatGrid, tones: Tones, piece: Piece) -> str:
    """The colour of a symbol, within its outline if it has one. Thin strokes are as dark as their darkest."""
    body = filled(piece.ink > 0.4 * piece.ink.max())
    depth = cv2.distanceTransform(np.pad(body, 1).view(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
    core = depth >= 0.7 * depth.max()
    tone = float(np.median(tones.tone[piece.window][core]))
    is_thin = depth.max() < 2.5 * flat.blur and piece.ink.max() > 0.55 and tone < 0.88
    return tint_hue(flat, piece.window, core, tones.clean) or ("black" if is_thin else tone_name(tone))


def filled(inked: Mask) -> Mask:
    """With all that it encloses."""
    body = np.zeros(inked.shape, np.uint8)
    outlines = cv2.findContours(inked.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    cv2.drawContours(body, outlines, -1, (1,), -1)
    return body > 0


def _outline_of(body: Mask) -> tuple[str, str | None] | None:
    height, width = body.shape
    for name, (_, slimmest, widest) in _OUTLINES.items():
        if slimmest <= width / height <= widest:
            overlap = max(
                (body & shape).sum() / (body | shape).sum() for shape in _templates(name, width, height)
            )
            if overlap >= _LEAST_OVERLAP[name[0]]:
                return name
    return None


@lru_cache(maxsize=512)
def _templates(name: tuple[str, str | None], width: int, height: int) -> list[Mask]:
    """Sharp, and with the points that blur takes off."""
    shapes = []
    for grown in (0, 1, 2) if len(_OUTLINES[name][0]) < 6 else (0,):
        corners = np.array(_OUTLINES[name][0]) * (width - 1 + 2 * grown, height - 1 + 2 * grown) - grown
        shape = np.zeros((height, width), np.uint8)
        cv2.fillConvexPoly(shape, np.rint(corners * 8).astype(np.int32), (1,), shift=3)
        shapes.append(shape > 0)
    return shapes
