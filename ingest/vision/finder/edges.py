"""What is drawn along each edge of a mesh, and the mesh pulled onto those lines."""

from dataclasses import dataclass, fields

import cv2
import numpy as np

from ingest.pages.page import Pixels
from ingest.vision.finder.image import Flags, Floats, SearchImage
from ingest.vision.finder.mesh import TILE, centres, fitted_field, moved, pitches, straightened, widened

MARGIN = 2  # cells surveyed beyond a grid, to see that it ends
HALF = TILE // 2
REACH = TILE // 4  # how far to either side of an edge its line is looked for
CORE = slice(REACH - 2, REACH + 2)  # where the line must lie
ACROSS = ((np.arange(2 * REACH, dtype=np.float32) - REACH + 0.5) / TILE)[:, None, None]  # in cells

# Circles round a tile's middle, sampled between the lines that cross there.
_TURNS = np.exp(1j * np.radians(np.add.outer([0, 90, 180, 270], [30, 45, 60]).ravel()))
_ROUND = np.arange(3, 13.6, 0.75)[:, None] * _TURNS
CIRCLES = np.rint(np.array([_ROUND.imag, _ROUND.real]) + HALF - 0.5).astype(np.intp)


@dataclass(frozen=True, eq=False)
class Edges:
    """The edges that run one way. Each array is [cell along the line, line]."""

    drawn: Flags  # a line, or the rim of a fill, runs along most of it
    firm: Flags  # along all of it, straight and even, as the strokes of print seldom do
    clean: Flags  # and no other stroke runs beside it
    head: Flags  # its first third is drawn
    waist: Flags  # its middle third
    tail: Flags  # its last third
    covered: Flags  # it lies inside a fill, which may hide its line
    unseen: Flags  # it lies off the page
    shaded: Flags  # a dark fill lies beside it, so that its weight says nothing
    weight: Floats  # its line's ink, as the width in cells of a black line
    offset: Floats  # from the mesh to the middle of the line or rim, in cells
    trust: Floats  # in that offset, from 0 to 1

    @property
    def missing(self) -> Flags:
        return ~(self.drawn | self.covered | self.unseen)

    def part(self, cells: slice, lines: slice) -> "Edges":
        return Edges(*(getattr(self, field.name)[cells, lines] for field in fields(self)))


@dataclass(frozen=True, eq=False)
class EdgeMap:
    mesh: Floats
    picture: Pixels  # straightened
    upright: Edges  # rows by cols + 1
    level: Edges  # cols by rows + 1
    on_page: Flags  # rows by cols
    ringed: Flags  # rows + 1 by cols + 1

    def part(self, top: int, bottom: int, left: int, right: int) -> "EdgeMap":
        vertices = np.s_[top : bottom + 1, left : right + 1]
        return EdgeMap(
            self.mesh[vertices],
            self.picture[top * TILE : (bottom + 1) * TILE, left * TILE : (right + 1) * TILE],
            self.upright.part(slice(top, bottom), vertices[1]),
            self.level.part(slice(left, right), vertices[0]),
            self.on_page[top:bottom, left:right],
            self.ringed[vertices],
        )

    def within_margin(self) -> Flags:
        """The cells of the mesh that `map_edges_round` was given."""
        return np.pad(np.ones(np.subtract(self.on_page.shape, 2 * MARGIN), bool), MARGIN)

    def tiles(self) -> Pixels:
        """Each cell's picture, as [y, x, row, column]."""
        rows, cols = self.on_page.shape
        return self.picture[HALF:-HALF, HALF:-HALF].reshape(rows, TILE, cols, TILE).transpose(1, 3, 0, 2)

    def blotted(self) -> float:
        """The share of the unruled upright edges that have ink midway, as a mesh laid over text has."""
        tiles = self.tiles()
        inked = tiles[HALF - 2 : HALF + 2, :2].min(axis=(0, 1)) < 0.7 * tiles[::3, ::3].max(axis=(0, 1))
        bare = ~self.upright.firm[:, :-1]
        return float(inked[bare].sum() / max(bare.sum(), 1))

    def marked(self) -> Flags:
        """The cells with something drawn in them."""
        middles = np.ascontiguousarray(self.tiles()[5:-5, 5:-5])
        return np.asarray(middles.min(axis=(0, 1)) < 0.75 * middles.max(axis=(0, 1)))


def map_edges(image: SearchImage, mesh: Floats) -> EdgeMap:
    picture = straightened(image, mesh)
    ringed = _ringed(picture, 2.5 * image.faintest)
    inset = image.inset(mesh) / np.float32(min(pitches(mesh)))
    upright = _edges(image, picture, _midway(inset), ringed)
    turned = np.asarray(cv2.transpose(picture), np.uint8)
    level = _edges(image, turned, _midway(inset.T), ringed.T)
    return EdgeMap(mesh, picture, upright, level, centres(inset) > 0.1, ringed)


def _midway(at_vertices: Floats) -> Floats:
    return (at_vertices[1:] + at_vertices[:-1]) / np.float32(2)


def map_edges_round(image: SearchImage, mesh: Floats) -> EdgeMap:
    """The edges of a mesh and a margin round it."""
    return map_edges(image, widened(mesh, MARGIN, MARGIN, MARGIN, MARGIN))


def _ringed(picture: Pixels, contrast: float) -> Flags:
    """The vertices on which a ring or a disc is centred."""
    tiles = picture.reshape(len(picture) // TILE, TILE, -1, TILE)
    circles = tiles[:, CIRCLES[0], :, CIRCLES[1]].astype(np.int16)  # radius, turn, row, column
    rim = np.minimum(circles[:-1], circles[1:])
    rim = np.minimum(rim[:-4], rim[2:-2])
    # A shaded cell may lie behind one quarter or more, so the paper may be inside the rim or outside it.
    paper = np.maximum(circles[5:], np.concatenate([circles[5:7], circles[:-7]]))
    faintest, darkest = (paper - rim).min(axis=1), (paper - rim).max(axis=1)
    return np.asarray(((faintest > contrast) & (4 * faintest > darkest)).any(axis=0))


def _thirds(picture: Pixels) -> Floats:
    """The greys across each upright edge, as [across, third, cell, line], clear of the lines at its ends."""
    cells = len(picture) // TILE - 1
    strips = picture[HALF:-HALF].reshape(cells, TILE, -1)[:, 3:-3].reshape(cells, 3, (TILE - 6) // 3, -1)
    sums = strips.sum(axis=2, dtype=np.uint16).reshape(cells, 3, -1, TILE)[..., HALF - REACH : HALF + REACH]
    return np.ascontiguousarray(sums.transpose(3, 1, 0, 2), np.float32) / np.float32(strips.shape[2])


def _flanks(greys: Floats) -> tuple[Floats, Floats]:
    """The grey of the lighter side of an edge, and of the dimmer."""
    before, after = greys[: REACH - 1].max(axis=0), greys[REACH + 1 :].max(axis=0)
    return np.maximum(before, after), np.minimum(before, after)


def _edges(image: SearchImage, picture: Pixels, inset: Floats, ringed: Flags) -> Edges:
    greys = _thirds(picture)
    lighter, dimmer = _flanks(greys)
    # A shadow across a photo has a rim too, so there only a strong one counts as a fill's.
    beside = lighter if image.flat else np.maximum(dimmer, 0.9 * lighter)
    darkness = (beside - greys[CORE]) * (255 / np.maximum(lighter, 64))
    # A loop that crosses the middle of a dashed edge may hide the only dash there.
    crossed = lighter[1] < 0.85 * np.minimum(lighter[0], lighter[2])
    darkness[:, 1] = np.where(crossed, np.minimum(darkness[:, 0], darkness[:, 2]), darkness[:, 1])
    contrast, least = darkness.max(axis=0), darkness.min(axis=1)
    faintest = 3 + 0.8 * image.noise
    head, waist, tail = contrast > faintest
    thirds = (contrast > faintest) & (inset > -0.06)
    offset, trust, alone = _locate(greys.max(axis=1), faintest)
    drawn = thirds.sum(axis=0) >= 2
    firm = drawn & (least > np.maximum(faintest, 0.4 * darkness.max(axis=1))).any(axis=0)

    tint = image.paper - 2 * image.faintest if image.flat else 0.35 * image.paper
    covered = ~drawn & ((lighter < tint).sum(axis=0) >= 2)
    if image.flat:  # white clues on black are no lines
        black = (greys < 0.45 * image.paper).reshape(2, -1, *inset.shape).sum(axis=1, dtype=np.uint8)
        covered |= ~firm & (black.min(axis=0) > 0.6 * 3 * REACH)
        # Nor is the black between such a clue and the rim of its cell, which lies well to one side.
        trust[(black.max(axis=0) > 0.5 * 3 * REACH) & (np.abs(offset) > 0.06)] /= 10
    trust *= firm & alone & (np.abs(offset) < 0.15)
    # A ring on a vertex hides the near third of each of its edges.
    firm |= (
        ~covered
        & thirds[1]
        & (thirds[0] | ringed[:-1])
        & (thirds[2] | ringed[1:])
        & (ringed[:-1] | ringed[1:])
    )
    covered &= ~(ringed[:-1] & ringed[1:])
    drawn = (drawn | firm | (ringed[:-1] & ringed[1:])) & ~covered
    unseen = (inset < 0.06) & ~drawn
    weight, shaded = _weigh(greys)
    return Edges(
        drawn,
        firm,
        firm & alone,
        head,
        waist,
        tail,
        covered & ~unseen,
        unseen,
        shaded | covered,
        weight,
        offset,
        trust,
    )


def _locate(profile: Floats, faintest: float) -> tuple[Floats, Floats, Flags]:
    """Where the ink lies that all three thirds share, how surely, and whether no more lies beside it."""
    lighter, dimmer = _flanks(profile)
    ink = np.maximum(dimmer - profile, 0)
    darkest = ACROSS.ravel()[(ink * np.exp(-np.square(ACROSS / 0.1))).argmax(axis=0)]
    near = np.abs(ACROSS - darkest) < 0.15
    stroke = ink * near
    depth = stroke.max(axis=0)
    peak = np.maximum(stroke - 0.3 * depth, 0)
    middle = (peak * ACROSS).sum(axis=0) / np.maximum(peak.sum(axis=0), 1e-6)
    slope = np.square(profile[1:] - profile[:-1])[1:-1]
    rim = (slope * (ACROSS[1:-2] + 0.5 / TILE)).sum(axis=0) / np.maximum(slope.sum(axis=0), 1e-6)
    is_line = depth > np.maximum(faintest / 2, 0.5 * (lighter - dimmer))
    # A fill reaches over its line by half of that line's width, so its rim is a poor guide.
    trust = np.where(is_line, np.float32(1), np.float32(0.1))
    return np.where(is_line, middle, rim), trust, ~is_line | ((ink - stroke).max(axis=0) < 0.5 * depth)


def _weigh(greys: Floats) -> tuple[Floats, Flags]:
    first, second, third = greys.swapaxes(0, 1)
    median = np.maximum(np.minimum(first, second), np.minimum(np.maximum(first, second), third))
    lighter, dimmer = _flanks(median)
    shaded = dimmer < 0.5 * lighter
    ink = np.maximum(dimmer - median[2:-2], 0).sum(axis=0) / np.maximum(dimmer, 64) / TILE
    return ink * ~shaded, shaded


def snapped(image: SearchImage, found: EdgeMap) -> tuple[Floats, float]:
    """The mesh moved onto its lines, and the furthest move in cells."""
    moves = []
    for edges in (found.upright, found.level):
        trust = edges.trust.copy()
        # A bold outline may be drawn to one side of its line: it counts only where little else does.
        trust[:, [0, -1]] *= 0.02 if image.flat else 0.5
        moves.append(fitted_field(edges.offset, trust, image.bend, (len(trust) + 1, trust.shape[1])))
    right, down = moves
    return moved(found.mesh, right, down.T), float(max(np.abs(right).max(), np.abs(down).max()))
