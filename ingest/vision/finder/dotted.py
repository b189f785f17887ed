"""Grids that show only their vertices, perhaps with a solution's loop drawn between them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ingest.model.limits import MAX_SIDE
from ingest.pages.page import Pixels
from ingest.vision.finder.candidate import CUT_OFF, RUNS_ON, UNSURE_OUTLINE, Candidate
from ingest.vision.finder.edges import HALF, MARGIN, EdgeMap, map_edges
from ingest.vision.finder.extent import bounds_of, patch_at, sides
from ingest.vision.finder.image import Flags, Floats, SearchImage
from ingest.vision.finder.mesh import TILE, fitted_field, moved, pitches, widened
from ingest.vision.finder.points import mesh_through, patches
from ingest.vision.finder.specks import Specks

_OFFSETS = (np.arange(6, dtype=np.float32) - 2.5) / TILE  # of a tile's middle pixels, in cells
_QUADRANTS = np.ix_([6, 7, 8, 15, 16, 17], [6, 7, 8, 15, 16, 17])  # clear of a dot, of its lines and of clues
_TURNS = 4.4 * np.exp(2j * np.pi * np.arange(16) / 16)
_COLLAR = np.rint(np.array([_TURNS.imag, _TURNS.real]) + HALF - 0.5).astype(np.intp)  # just round a dot
MAX_ROUNDS = 14


class VertexInk(NamedTuple):
    dots: Flags  # a bare dot lies there
    marked: Flags  # a dot, a loop, a ring or a symbol does
    inked: Flags  # anything does
    right: Floats  # from the mesh to the dot, in cells
    down: Floats


def dot_meshes(image: SearchImage, specks: Specks) -> Iterator[Floats]:
    size = specks.sizes.max(axis=1)
    squat = size <= 1.3 * specks.sizes.min(axis=1) + image.shrink
    dots = specks.where(squat & specks.alone(1.0, 1.0, least=5) & specks.inked_in_the_middle())
    for patch in sorted(patches(dots.centres, dots.sizes.max(axis=1), 2.4, 40), key=len, reverse=True):
        if len(patch) >= 5:
            yield mesh_through(dots.centres, patch, centred=False, flat=image.flat)


def dotted_grid(image: SearchImage, found: EdgeMap) -> Candidate | None:
    """The grid of dots under a guess, given the edges round it."""
    seed = found.within_margin()
    for _ in range(MAX_ROUNDS):
        vertices = _vertices(image, found)
        _peel(vertices.marked, vertices.dots | found.ringed, found, seed)
        cells = _cells(vertices.marked, seed)
        top, bottom, left, right = bounds_of(cells)
        if min(bottom - top, right - left) < 2:
            return None
        span = np.s_[top : bottom + 1, left : right + 1]
        part, vertices = (
            found.part(top, bottom, left, right),
            VertexInk._make(each[span] for each in vertices),
        )
        if not _dotted_enough(part, vertices):
            return None
        trust = vertices.dots.astype(np.float32)
        moves = [
            fitted_field(shift, trust, image.bend, trust.shape) for shift in (vertices.right, vertices.down)
        ]
        mesh = moved(part.mesh, *moves)
        spare = [top, len(cells) - bottom, left, cells.shape[1] - right]
        if (min(spare) > 0 and np.abs(moves).max() < 0.06) or max(cells.shape) > MAX_SIDE:
            break
        stride = max(MARGIN, max(cells.shape) // 3 if image.flat else 0)
        margins = [MARGIN + (0 if room else stride) for room in spare]
        seed = np.pad(cells[top:bottom, left:right], (margins[:2], margins[2:]))
        found = map_edges(image, widened(mesh, *margins))
    if _cluttered(part):
        return None
    doubts = [CUT_OFF] if image.inset(mesh).min() < -1 else []
    if min(spare) == 0:
        doubts.append(RUNS_ON)
    if (vertices.inked & ~vertices.marked).any():
        doubts.append(UNSURE_OUTLINE)
    merit = 0.5 * cells.sum() * pitches(mesh)[0]
    return Candidate(mesh, cells[top:bottom, left:right], "dots", 1, merit, tuple(doubts))


def _dotted_enough(found: EdgeMap, vertices: VertexInk) -> bool:
    """Lines alone mark the vertices of a table too, and rings those of a Hashi."""
    dots, marked, arms = vertices.dots.sum(), vertices.marked.sum(), _arms(found)
    off_loop = (vertices.marked & (arms == 0)).sum()
    # A solution's loop may hide every dot. Nothing else passes so many vertices without a branch.
    if min(arms.shape) > 3 and vertices.marked.all() and ((arms == 2) | vertices.dots).all():
        return True
    spots = (vertices.dots | found.ringed).sum()
    return bool(dots >= max(1, 0.4 * off_loop) and spots >= max(2, (0.5 if marked < 16 else 0.1) * marked))


def _cluttered(found: EdgeMap) -> bool:
    """Whether the bare edges are inky: then the dots are glyphs among others, or parts of dotted lines."""
    # Large round dots reach along their edges too, but they are solid.
    solid = np.median(found.picture[HALF::TILE, HALF::TILE]) < 0.25 * found.picture.max()
    for edges in (found.upright, found.level):
        inked = (edges.waist if solid else edges.waist | edges.head | edges.tail)[~edges.firm]
        if inked.sum() > 0.5 * len(inked) + 1:
            return True
    return False


def _arms(found: EdgeMap) -> Pixels:
    """How many lines meet at each vertex."""
    return sides(found.level.firm.T) + sides(found.upright.firm.T).T


def _cells(vertices: Flags, seed: Flags) -> Flags:
    return patch_at(vertices[1:, 1:] & vertices[1:, :-1] & vertices[:-1, 1:] & vertices[:-1, :-1], seed)


def _peel(vertices: Flags, spots: Flags, found: EdgeMap, seed: Flags) -> None:
    """Drop the outer rows that a caption or a box supplies: no dots, and no loop that reaches them."""
    while True:
        suspects = []
        for some, own, rungs, start in (
            (vertices, spots, found.upright.firm, seed),
            (vertices.T, spots.T, found.level.firm, seed.T),
        ):
            cells = _cells(some, start)
            top, bottom, left, right = bounds_of(cells)
            for line, row in ((top, top), (bottom, bottom - 1)) if bottom else ():
                held = sides(cells[row : row + 1])[0] > 0
                spotted, reached = own[line, held].sum(), rungs[row, held].sum()
                if spotted < 0.6 * held.sum() and (spotted + reached < 2 or not held[left : right + 1].all()):
                    suspects.append((held.sum() / (right - left + 1), some[line]))
        if not suspects:
            return
        # One at a time: a stray row makes the columns beside it look short.
        min(suspects, key=lambda suspect: suspect[0])[1][:] = False


def _vertices(image: SearchImage, found: EdgeMap) -> VertexInk:
    rows, cols = found.mesh.shape[:2]
    tiles = found.picture.reshape(rows, TILE, cols, TILE).transpose(1, 3, 0, 2)
    tiles = np.ascontiguousarray(tiles, np.float32)
    corners = tiles[_QUADRANTS].reshape(2, 3, 2, 3, rows, cols)
    paper = corners.max(axis=(0, 1, 2, 3))
    middle = tiles[HALF - 3 : HALF + 3, HALF - 3 : HALF + 3]
    depth = paper - middle[1:-1, 1:-1].min(axis=(0, 1))
    inked = depth > 2 * image.faintest
    # Each quadrant may be shaded, but not written on.
    clear = (np.ptp(corners, axis=(1, 3)) < 0.45 * depth).sum(axis=(0, 1)) == 4
    arms = _arms(found)
    collar = paper - tiles[*_COLLAR]
    dots = inked & (arms == 0) & (collar.max(axis=0) < 0.5 * depth)
    neat = dots | (inked & clear & (arms > 0)) | found.ringed
    in_row, in_column = _neighbours(neat)
    # A poor copy may lose a dot. A clue may crowd one or stand in its place, even on both sides of a corner.
    marked = neat | (in_row + in_column >= (3 if image.noise else 4))
    for _ in range(2):
        marked |= inked & np.logical_and(*_neighbours(marked))
    if dots.any():  # a caption may crowd most of a row
        centre = paper - middle[2:4, 2:4].mean(axis=(0, 1))
        crowded = (centre > 0.75 * np.median(centre[dots])) & ((collar < 0.4 * centre).mean(axis=0) > 0.7)
        crowded &= (in_column > 0) & ~neat & (arms < 2) & (dots.sum(axis=1, keepdims=True) >= 2)
        marked |= crowded
        dots |= crowded
    ink = np.maximum(paper - middle - 0.3 * depth, 0)
    ink /= np.maximum(ink.sum(axis=(0, 1)), 1)
    right, down = (np.einsum(sum_over, ink, _OFFSETS) for sum_over in ("yxrc,x->rc", "yxrc,y->rc"))
    return VertexInk(dots, marked, inked, right, down)


def _neighbours(some: Flags) -> tuple[Pixels, Pixels]:
    """How many of these lie next to each vertex in its row, and in its column."""
    around = np.pad(some, 1).astype(np.uint8)
    return around[1:-1, 2:] + around[1:-1, :-2], around[2:, 1:-1] + around[:-2, 1:-1]
