"""A page with what was found drawn over it."""

from collections.abc import Sequence

import cv2
import numpy as np

from ingest.geometry import Point, edge_ends, touching
from ingest.model.board import Mark
from ingest.pages.page import Pixels
from ingest.vision.lattice import Lattice
from ingest.vision.page_grids import PageGrid, PageGrids
from ingest.vision.reader.flat import locate

Colour = tuple[int, int, int]  # blue, green, red
_LATTICE, _MARK, _DOUBT, _KEY = (220, 150, 0), (0, 140, 0), (0, 0, 255), (200, 0, 200)


def draw_overlay(seen: PageGrids) -> bytes:
    """A PNG: lattices blue, marks green, doubts red, what was read beyond an outline purple."""
    faded = cv2.convertScaleAbs(seen.page.pixels, alpha=0.45, beta=140)
    canvas = np.asarray(cv2.cvtColor(faded, cv2.COLOR_GRAY2BGR), np.uint8)
    for grid in seen.grids:
        _draw_grid(canvas, grid)
    boxes = [(box, _DOUBT) for box in seen.unread] + [(b, _KEY) for g in seen.grids for b in g.outside]
    for box, colour in boxes:
        x0, top, x1, bottom = map(round, box)
        cv2.rectangle(canvas, (x0, top), (x1, bottom), colour, 1)
    return cv2.imencode(".png", canvas)[1].tobytes()


def _draw_grid(canvas: Pixels, grid: PageGrid) -> None:
    lattice, drawing = grid.lattice, grid.drawing
    dots = lattice.vertices.reshape(-1, 2).round().astype(int).tolist()
    if drawing.board.cells:
        corners = [corner for tile in drawing.board.cells for corner in tile.corners]
        lattice = _in_cells_of(lattice, corners)
        dots = [_pixel(lattice, corner) for corner in corners]
    for x, y in dots:
        cv2.circle(canvas, (x, y), 2, _LATTICE, -1)
    for hole in lattice.holes:
        cv2.drawMarker(
            canvas, _pixel(lattice, hole), _LATTICE, cv2.MARKER_TILTED_CROSS, round(lattice.pitch / 2), 2
        )
    labels: dict[Point, list[str]] = {}
    for mark in drawing.board.marks:
        if ends := _stroke(mark):
            cv2.polylines(canvas, [np.array([_pixel(lattice, end) for end in ends])], False, _MARK, 2)
        else:
            labels.setdefault(mark.spot, []).append(_label(mark))
    for (row, col), names in labels.items():
        _write(canvas, lattice, (row + 0.45, col - 0.45), " ".join(names), _MARK)
    doubtful = [u.at for u in drawing.unsure] + [m.spot for m in drawing.board.of_kind("unknown")]
    for at in doubtful + [doubt.at for doubt in drawing.doubts if doubt.at]:
        cv2.circle(canvas, _pixel(lattice, at), round(lattice.pitch * 0.45), _DOUBT, 2)


def _in_cells_of(frame: Lattice, corners: list[Point]) -> Lattice:
    """One square cell whose centre is a tiling's origin, so that it locates the tiling's places."""
    origin, (height, width) = frame.vertices[0, 0], np.max(corners, axis=0).tolist()
    down, across = (frame.vertices[-1, 0] - origin) / height, (frame.vertices[0, -1] - origin) / width
    cell = [[origin + row * down + col * across for col in (-0.5, 0.5)] for row in (-0.5, 0.5)]
    return Lattice(np.array(cell, np.float32))


def _stroke(mark: Mark) -> Sequence[Point] | None:
    if mark.points:
        return mark.points
    if mark.kind == "border":
        return edge_ends(mark.spot)
    return touching(mark.spot) if mark.kind == "line" else None


def _label(mark: Mark) -> str:
    way = "".join(word[0] for word in (mark.direction or "").split("-") if word)
    name = (
        {"shade": "#", "cage": "cage", "unknown": "??"}.get(mark.kind) or mark.text or (mark.shape or "")[:4]
    )
    return f"{name}{(mark.color or '')[:1]}{'>' + way if way else ''}"


def _write(canvas: Pixels, lattice: Lattice, at: Point, text: str, colour: Colour) -> None:
    size = max(lattice.pitch / 110, 0.3)
    cv2.putText(canvas, text, _pixel(lattice, at), cv2.FONT_HERSHEY_SIMPLEX, size, colour, 1, cv2.LINE_AA)


def _pixel(lattice: Lattice, at: Point) -> tuple[int, int]:
    x, y = locate(lattice, at)
    return round(x), round(y)
