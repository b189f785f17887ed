"""Grids that show only their vertices, perhaps with a solution's loop drawn between them."""

from collections.abc import Iterator

import numpy as np

from ingest.model.limits import MAX_SIDE
from ingest.pages.page import Pixels
from ingest.vision.finder.candidate import CUT_OFF, UNSURE_OUTLINE, Candidate
from ingest.vision.finder.edges import HALF, Survey, survey
from ingest.vision.finder.extent import bounds_of, largest_patch, sides
from ingest.vision.finder.mesh import TILE, fitted_field, moved, pitches, widened
from ingest.vision.finder.points import mesh_through, patches
from ingest.vision.finder.sheet import Flags, Floats, Sheet
from ingest.vision.finder.specks import Specks

_OFFSETS = np.arange(TILE, dtype=np.float32) - HALF + 0.5
_QUADRANTS = np.ix_([6, 7, 8, 15, 16, 17], [6, 7, 8, 15, 16, 17])  # clear of a dot, of its lines and of clues
_TURNS = 4.4 * np.exp(2j * np.pi * np.arange(16) / 16)
_COLLAR = np.rint(np.array([_TURNS.imag, _TURNS.real]) + HALF - 0.5).astype(np.intp)  # just round a dot


def dot_meshes(sheet: Sheet, specks: Specks) -> Iterator[Floats]:
    size = specks.sizes.max(axis=1)
    squat = size <= 1.3 * specks.sizes.min(axis=1) + sheet.shrink
    dots = specks.where(squat & specks.alone(1.0, 1.0, least=5) & specks.inked_in_the_middle())
    for patch in sorted(patches(dots.centres, dots.sizes.max(axis=1), 2.4, 40), key=len, reverse=True):
        if len(patch) >= 5:
            yield mesh_through(dots.centres, patch, centred=False, flat=sheet.flat)


def dotted_grid(sheet: Sheet, found: Survey) -> Candidate | None:
    for tries_left in reversed(range(8)):
        dots, vertices, inked, shifts = _vertices(sheet, found)
        _peel(vertices, dots | found.ringed, found)
        cells = _cells(vertices)
        if cells.sum() < 4:
            return None
        top, bottom, left, right = bounds_of(cells)
        span = np.s_[top : bottom + 1, left : right + 1]
        dots, vertices = dots[span], vertices[span]
        off_loop = vertices & (_arms(found)[span] == 0)
        if dots.sum() < max(1, 0.4 * off_loop.sum()) or (dots | found.ringed[span]).sum() < max(
            2, 0.1 * vertices.sum()
        ):
            return None
        moves = [
            fitted_field(shift[span], dots.astype(np.float32), sheet.bend, dots.shape) for shift in shifts
        ]
        mesh = moved(found.mesh[span], *moves)
        room = [top, len(cells) - bottom, left, cells.shape[1] - right]
        if (min(room) > 0 and np.abs(moves).max() < 0.06) or max(cells.shape) > MAX_SIDE or tries_left == 0:
            break
        found = survey(sheet, widened(mesh, *(2 if spare else 4 for spare in room)))
    cells = cells[top:bottom, left:right]
    if (
        min(cells.shape) < 2
        or (cells.size < 9 and dots.mean() < 0.5)
        or _cluttered(found.part(top, bottom, left, right))
    ):
        return None
    width, _ = pitches(mesh)
    doubts = (CUT_OFF,) * (bool(sheet.inset(mesh).min() < -1)) + (UNSURE_OUTLINE,) * bool(
        (inked[span] & ~vertices).any()
    )
    return Candidate(mesh, cells, "dots", 1, 0.5 * cells.sum() * width, doubts)


def _cluttered(found: Survey) -> bool:
    """Whether the bare edges are inky: then the dots are glyphs among others, or parts of dotted lines."""
    # Large round dots reach along their edges too, but they are solid.
    solid = np.median(found.picture[HALF::TILE, HALF::TILE]) < 0.25 * found.picture.max()
    for edges in (found.upright, found.level):
        inked = (edges.waist if solid else edges.waist | edges.head | edges.tail)[~edges.firm]
        if inked.sum() > 0.5 * len(inked) + 1:
            return True
    return False


def _arms(found: Survey) -> Pixels:
    """How many lines meet at each vertex."""
    return sides(found.level.firm.T) + sides(found.upright.firm.T).T


def _cells(vertices: Flags) -> Flags:
    return largest_patch(vertices[1:, 1:] & vertices[1:, :-1] & vertices[:-1, 1:] & vertices[:-1, :-1])


def _peel(vertices: Flags, spots: Flags, found: Survey) -> None:
    """Drop outer rows of vertices that a caption or a box supplies: no dots, and no loop that reaches them."""
    while True:
        suspects = []
        for some, own, rungs in (
            (vertices, spots, found.upright.firm),
            (vertices.T, spots.T, found.level.firm),
        ):
            cells = _cells(some)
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


def _vertices(sheet: Sheet, found: Survey) -> tuple[Flags, Flags, Flags, Floats]:
    """The vertices with a bare dot, those that are marked in any way, those with any ink, and each dot's (x, y) offset in cells."""
    rows, cols = found.mesh.shape[:2]
    tiles = found.picture.reshape(rows, TILE, cols, TILE).transpose(1, 3, 0, 2)
    tiles = np.ascontiguousarray(tiles, np.float32)
    corners = tiles[_QUADRANTS].reshape(2, 3, 2, 3, rows, cols)
    paper = corners.max(axis=(0, 1, 2, 3))
    middle = tiles[HALF - 3 : HALF + 3, HALF - 3 : HALF + 3]
    depth = paper - middle[1:-1, 1:-1].min(axis=(0, 1))
    inked = depth > 2 * sheet.faintest
    # Each quadrant may be shaded, but not written on.
    clear = (np.ptp(corners, axis=(1, 3)) < 0.45 * depth).sum(axis=(0, 1)) == 4
    arms = _arms(found)
    collar = paper - tiles[*_COLLAR]
    dots = inked & (arms == 0) & (collar.max(axis=0) < 0.5 * depth)
    neat = dots | (inked & clear & (arms > 0)) | found.ringed
    around = np.pad(neat, 1).astype(np.uint8)
    in_row, in_column = around[1:-1, 2:] + around[1:-1, :-2], around[2:, 1:-1] + around[:-2, 1:-1]
    # A clue may crowd a dot and a poor copy may lose one.
    vertices = (
        neat | (inked & (in_row * in_column > 0)) | (in_row + in_column >= (4 if sheet.noise == 0 else 3))
    )
    around = np.pad(vertices, 1)  # a corner may have symbols for both of its neighbours
    vertices |= inked & (around[1:-1, 2:] | around[1:-1, :-2]) & (around[2:, 1:-1] | around[:-2, 1:-1])
    if dots.any():  # a caption may crowd most of a row
        centre = paper - middle[2:4, 2:4].mean(axis=(0, 1))
        crowded = (centre > 0.75 * np.median(centre[dots])) & ((collar < 0.4 * centre).mean(axis=0) > 0.7)
        crowded &= (in_column > 0) & ~neat & (arms < 2) & (dots.sum(axis=1, keepdims=True) >= 2)
        vertices |= crowded
        dots |= crowded
    ink = np.maximum(paper - middle - 0.3 * depth, 0)
    offsets = _OFFSETS[HALF - 3 : HALF + 3] / TILE
    shifts = np.stack([np.einsum("yxrc,x->rc", ink, offsets), np.einsum("yxrc,y->rc", ink, offsets)])
    return dots, vertices, inked, shifts / np.maximum(ink.sum(axis=(0, 1)), 1)
