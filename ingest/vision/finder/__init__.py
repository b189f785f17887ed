"""Find every square lattice on a page, blind to genre."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from ingest.model.geometry import Box
from ingest.pages.page import Pixels
from ingest.vision.finder.comb import guess_meshes
from ingest.vision.finder.points import mesh_through, patches
from ingest.vision.finder.ruled import ruled_grid
from ingest.vision.finder.sheet import prepare
from ingest.vision.lattice import Lattice


@dataclass(frozen=True)
class Found:
    lattices: tuple[Lattice, ...] = ()  # in reading order
    strange: tuple[Box, ...] = ()  # what looks like a puzzle's grid and is not a square lattice


def find_grids(pixels: Pixels) -> Found:
    sheet = prepare(pixels)
    ink = sheet.ink.copy()
    k = sheet.shrink
    lattices = []
    stats = cv2.connectedComponentsWithStats(cv2.dilate(ink, np.ones((4, 4), np.uint8)))[2][1:]
    for x, y, w, h, _ in stats[stats[:, 2:4].min(axis=1) * k > 50] * k:
        window = sheet.window(x - 4, y - 4, x + w + 4, y + h + 4)
        tries = [g for m in guess_meshes(sheet, window, sheet.pixels[window]) if (g := ruled_grid(sheet, m))]
        if tries:
            lattices.append(max(tries, key=lambda t: t[1])[0])
            x0, y0, x1, y1 = (int(v / k) for v in lattices[-1].box)
            ink[max(y0, 0) : y1, max(x0, 0) : x1] = 0
    _, _, stats, points = cv2.connectedComponentsWithStats(ink)
    size = stats[:, 2:4].max(axis=1)
    dot = (size <= stats[:, 2:4].min(axis=1) + 1) & (stats[:, 4] > 0.6 * size**2)
    points = (points[dot] * k + (k - 1) / 2).astype(np.float32)
    for patch in patches(points, (size[dot] * k).astype(np.float32), 2.5, 40):
        if len(patch) >= 12:
            lattices.append(Lattice(mesh_through(points, patch, centred=False, flat=True), "dots"))
    lattices.sort(key=lambda g: (g.box[1] // 100, g.box[0]))
    return Found(tuple(replace(g, vertices=sheet.on_page(g.vertices)) for g in lattices))
