"""What is drawn along each edge of a mesh, and the mesh pulled onto those lines."""

from dataclasses import dataclass, fields

import cv2
import numpy as np

from ingest.pages.page import Pixels
from ingest.vision.finder.mesh import TILE, centres, in_view, moved, pitches, straightened
from ingest.vision.finder.sheet import Flags, Floats, Sheet

HALF = TILE // 2
REACH = TILE // 4  # how far to either side of an edge its line is looked for
ACROSS = ((np.arange(2 * REACH, dtype=np.float32) - REACH + 0.5) / TILE)[:, None, None]  # in cells


@dataclass(frozen=True, eq=False)
class Edges:
    """The edges that run one way. Each array is [cell along the line, line]."""

    drawn: Flags  # a line, or the rim of a fill, runs along most of it
    whole: Flags  # and along all of it
    covered: Flags  # it lies inside a fill, which may hide its line
    unseen: Flags  # it lies off the page
    weight: Floats  # its line's ink, as the width in cells of a black line; 0 beside a black fill
    offset: Floats  # from the mesh to the middle of that ink, in cells
    shaded: Flags  # a dark fill lies beside it, so that its weight says nothing

    @property
    def missing(self) -> Flags:
        return ~(self.drawn | self.covered | self.unseen)

    def part(self, cells: slice, lines: slice) -> "Edges":
        return Edges(*(getattr(self, field.name)[cells, lines] for field in fields(self)))


@dataclass(frozen=True, eq=False)
class Survey:
    mesh: Floats
    picture: Pixels  # straightened
    upright: Edges  # rows by cols + 1
    level: Edges  # cols by rows + 1
    on_page: Flags  # rows by cols

    def part(self, top: int, bottom: int, left: int, right: int) -> "Survey":
        return Survey(
            self.mesh[top : bottom + 1, left : right + 1],
            self.picture[top * TILE : (bottom + 1) * TILE, left * TILE : (right + 1) * TILE],
            self.upright.part(slice(top, bottom), slice(left, right + 1)),
            self.level.part(slice(left, right), slice(top, bottom + 1)),
            self.on_page[top:bottom, left:right],
        )

    def marked(self) -> Flags:
        """The cells with something drawn in them."""
        rows, cols = self.on_page.shape
        tiles = self.picture[HALF:-HALF, HALF:-HALF].reshape(rows, TILE, cols, TILE)[:, 5:-5, :, 5:-5]
        tiles = tiles.transpose(0, 2, 1, 3).reshape(rows, cols, -1)
        return np.asarray(tiles.min(axis=2) < 0.75 * tiles.max(axis=2))


def survey(sheet: Sheet, mesh: Floats) -> Survey:
    picture = straightened(sheet, mesh)
    pitch = min(pitches(mesh))
    seen = in_view(sheet, (mesh[1:] + mesh[:-1]) / 2, 0.06 * pitch)
    upright = _edges(sheet, picture, ~seen)
    seen = in_view(sheet, (mesh[:, 1:] + mesh[:, :-1]) / 2, 0.06 * pitch)
    level = _edges(sheet, np.asarray(cv2.transpose(picture), np.uint8), ~seen.T)
    return Survey(mesh, picture, upright, level, in_view(sheet, centres(mesh), 0.1 * pitch))


def _edges(sheet: Sheet, picture: Pixels, unseen: Flags) -> Edges:
    cells, lines = unseen.shape
    # Each edge is read in thirds, clear of the lines that cross its ends, as greys from side to side.
    strips = picture[HALF:-HALF].reshape(cells, TILE, -1)[:, 3:-3].reshape(cells, 3, (TILE - 6) // 3, -1)
    thirds = strips.sum(axis=2, dtype=np.uint16).reshape(cells, 3, lines, TILE)[
        ..., HALF - REACH : HALF + REACH
    ]
    greys = np.ascontiguousarray(thirds.transpose(3, 1, 0, 2), np.float32) / strips.shape[2]
    core = greys[REACH - 2 : REACH + 2].min(axis=0)
    before, after = greys[: REACH - 1].max(axis=0), greys[REACH + 1 :].max(axis=0)
    lighter, dimmer = np.maximum(before, after), np.minimum(before, after)
    # A shadow across a photo has one rim, a line has two.
    beside = lighter if sheet.flat else np.minimum(lighter, dimmer + np.maximum(lighter - 2 * core, 0))
    least, usual, _ = np.sort((beside - core) * 255 / np.maximum(lighter, 64), axis=0)
    faintest = 3 + 0.8 * sheet.noise
    drawn = usual > faintest
    tint = sheet.paper - 2 * sheet.faintest if sheet.flat else 0.35 * sheet.paper
    covered = ~drawn & ((lighter < tint).sum(axis=0) >= 2)

    profile = _median_of_three(greys[:, 0], greys[:, 1], greys[:, 2])
    ground = np.minimum(profile[: REACH - 1].max(axis=0), profile[REACH + 1 :].max(axis=0))
    ink = np.maximum(ground - profile, 0) / np.maximum(ground, 64)
    # The stroke is the ink near its own darkest point, not the glyph beside it.
    darkest = ACROSS.ravel()[(ink * (1 - 2 * np.abs(ACROSS))).argmax(axis=0)]
    ink *= np.abs(ACROSS - darkest) < 0.15
    peak = np.maximum(ink - 0.3 * ink.max(axis=0), 0)
    offset = (peak * ACROSS).sum(axis=0) / np.maximum(peak.sum(axis=0), 1e-6)
    shaded = ground < 0.5 * profile.max(axis=0)
    weight = np.where(shaded, 0, ink.sum(axis=0) / TILE).astype(np.float32)
    return Edges(drawn, least > faintest, covered, unseen & ~drawn, weight, offset, shaded | covered)


def _median_of_three(a: Floats, b: Floats, c: Floats) -> Floats:
    return np.maximum(np.minimum(a, b), np.minimum(np.maximum(a, b), c))


def snapped(found: Survey, bend: int) -> tuple[Floats, float]:
    """The mesh moved onto its lines by a polynomial of degree `bend`, and the furthest move in cells."""
    right, down = _correction(found.upright, bend), _correction(found.level, bend).T
    return moved(found.mesh, right, down), float(max(np.abs(right).max(), np.abs(down).max()))


def _correction(edges: Edges, bend: int) -> Floats:
    cells, lines = edges.weight.shape
    usable = edges.whole & (edges.weight > 0.001)
    if usable.sum() < 4:
        return np.zeros((cells + 1, lines), np.float32)
    trust = usable.astype(np.float32)
    # A bold outline may be drawn to one side of its line: it counts only where little else does.
    trust[:, [0, -1]] *= 0.02 if bend == 1 else 0.5
    across = np.linspace(-1, 1, lines, dtype=np.float32)[None, :]
    ends = np.linspace(-1, 1, cells + 1, dtype=np.float32)[:, None]
    powers = [(a, b) for a in range(bend + 1) for b in range(bend + 1 - a)]
    at_edges = np.stack([((ends[1:] + ends[:-1]) / 2) ** a * across**b for a, b in powers], axis=2)[usable]
    offsets, trust = edges.offset[usable], trust[usable]
    stiffness = np.diag([1e-3 if a + b < 2 else 0.05 for a, b in powers])
    weights = trust
    for tolerance in (0.08, 0.04, 0.02):
        weighted = at_edges.T * weights
        terms = np.linalg.solve(weighted @ at_edges + stiffness, weighted @ offsets)
        weights = trust / (1 + ((offsets - at_edges @ terms) / tolerance) ** 2)
    return np.asarray(
        sum(term * ends**a * across**b for term, (a, b) in zip(terms, powers, strict=True)), np.float32
    )
