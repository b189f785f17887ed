"""From a guessed mesh to the ruled grid that lies under it, if there is one."""

from dataclasses import replace

import numpy as np

from ingest.model.limits import MAX_SIDE
from ingest.vision.finder.candidate import UNSURE_OUTLINE, UNSURE_PITCH, Candidate
from ingest.vision.finder.edges import HALF, MARGIN, EdgeMap, map_edges, map_edges_round, snapped
from ingest.vision.finder.extent import bounds_of, lost_lines, ruled_cells, sides
from ingest.vision.finder.image import MIN_PITCH, Flags, Floats, SearchImage
from ingest.vision.finder.lines import MAX_OBLONG
from ingest.vision.finder.mesh import TILE, divided, moved, pitches, widened
from ingest.vision.finder.outline import playing_area
from ingest.vision.lattice import Ruling

MAX_ROUNDS = 24
DENSE = 0.2  # where more than this share of any line finds a stroke under it, a good fit means nothing
LINE_PRICE = 0.6  # a solution's loop covers half of the lines of a mesh that is twice too fine


def ruled_grid(image: SearchImage, first: EdgeMap, shift: bool = True, grow: bool = True) -> Candidate | None:
    """The grid under a guess, given the edges round it. `shift` tries meshes half a cell away too."""
    grown = _grown(image, first) if grow else (first, first.within_margin())
    if grown is None:
        return None
    found, cells = grown
    cells, doubts = playing_area(image, found, cells)
    top, bottom, left, right = bounds_of(cells)
    if min(bottom - top, right - left) < 2:
        return None
    found, cells = found.part(top, bottom, left, right), cells[top:bottom, left:right]
    fit, edges = _fit(found, cells)
    framed = min(lines.firm[:, [0, -1]].mean() for lines in (found.upright, found.level))
    beyond_chance = (fit > 0.95 and edges >= 12) or (fit > 0.85 and edges >= 20 and framed > 0.85)
    beyond_chance |= fit > 0.8 and edges >= 20 and framed == 1  # numbers on vertices cut into their edges
    is_plain = cells.all() or (fit > 0.98 and edges >= 20 and not doubts)
    if fit < (0.9 if UNSURE_OUTLINE in doubts else 0.75):
        return None
    if not (beyond_chance and is_plain) and not _lines_are_lines(found, cells):
        return None
    mesh, _ = snapped(image, found)
    width, height = pitches(mesh)
    if not 1 / MAX_OBLONG < width / height < MAX_OBLONG:
        return None
    # A mesh through columns of digits can fit well inside, but it has no outline.
    rims = [
        (lines.clean / 2 + lines.firm / 2)[sides(some) == 1]
        for lines, some in ((found.upright, cells), (found.level, cells.T))
    ]
    merit = (fit - LINE_PRICE) * edges * width * np.concatenate(rims).mean() ** 2
    grid = Candidate(mesh, cells, _ruling(found, cells), fit, float(merit), doubts)
    return _reconsidered(image, grid, _lines_within(image, found, cells), shift)


def _grown(image: SearchImage, found: EdgeMap) -> tuple[EdgeMap, Flags] | None:
    """Follow the lines outwards until the ruled cells have a margin all round and the mesh lies on them."""
    seed = found.within_margin()
    cells = ruled_cells(found, seed)
    for _ in range(MAX_ROUNDS):
        if cells.sum() < 4 or _fit(found, cells)[0] < 0.55:
            return None
        top, bottom, left, right = bounds_of(cells)
        mesh, move = snapped(image, found.part(top, bottom, left, right))
        spare = [top, len(cells) - bottom, left, cells.shape[1] - right]
        if (move < 0.06 and min(spare) >= MARGIN) or max(cells.shape) > MAX_SIDE:
            break
        # Where the grid fills the margin it may go on for long, but curled paper allows only short steps.
        stride = max(cells.shape) // 4 if image.flat else 0
        margins = [MARGIN + (0 if room else stride) for room in spare]
        seed = np.pad(cells[top:bottom, left:right], (margins[:2], margins[2:]))
        found = map_edges(image, widened(mesh, *margins))
        cells = ruled_cells(found, seed)
        if cells.sum() <= seed.sum() and move < 0.1:
            break
    return (found, cells) if cells.sum() >= 4 else None


def _reconsidered(image: SearchImage, grid: Candidate, within: Floats, shift: bool) -> Candidate | None:
    """The grid, or a better one on the lines that run through its cells."""

    def rival(mesh: Floats) -> Candidate | None:
        return ruled_grid(image, map_edges_round(image, mesh), shift=False)

    for parts in (5, 3, 2):  # as a Sudoku's thin lines divide its boxes
        divisions = np.rint(np.arange(1, parts) * TILE / parts).astype(int)
        share = within[:, divisions].mean(axis=1).min()
        if share > 0.35 and grid.pitch >= parts * MIN_PITCH:
            finer = rival(divided(grid.mesh, parts))
            if finer and (share > 0.6 or finer.merit > grid.merit):
                return finer
            if share > 0.6:
                return replace(grid, doubts=(*grid.doubts, UNSURE_PITCH))
    if within.mean() > DENSE:
        return None
    # The mesh may lie on a solution's loop, half a cell from the true lines.
    right, down = (within[:, HALF] > 0.6) / np.float32(2)
    if shift and right + down:
        other = rival(moved(grid.mesh, np.asarray(right), np.asarray(down)))
        if other and other.merit > grid.merit:
            return other
    # Lines through every cell in one direction are the rows of a table.
    return None if within[:, TILE // 4 : -TILE // 4].max() > 0.95 else grid


def _lines_within(image: SearchImage, found: EdgeMap, cells: Flags) -> Floats:
    """The share of the cells that a line crosses at each pixel of a tile: upright lines, then level ones."""
    tiles = found.tiles()[..., cells]
    shares = np.zeros((2, TILE), np.float32)
    for share, view in zip(shares, (tiles, tiles.swapaxes(0, 1)), strict=True):
        greys = view[2:-2].reshape(5, 4, TILE, -1).sum(axis=1, dtype=np.int16)
        depth = np.minimum(greys[:, :-5], greys[:, 5:]) - np.minimum(greys[:, 2:-3], greys[:, 3:-2])
        share[3:-2] = (depth.min(axis=0) > 4 * (1.5 + 0.3 * image.noise)).mean(axis=1)
    return shares


def _fit(found: EdgeMap, cells: Flags) -> tuple[float, int]:
    """The share of the inner edges that are drawn, and how many can be seen.

    Odd and even lines must each hold up, since either could be a loop between the true ones.
    """
    credit, count = np.zeros((2, 2)), np.zeros((2, 2))
    lost = _forgiven(found, cells)
    for axis, (edges, some) in enumerate(((found.upright, cells), (found.level, cells.T))):
        visible = (sides(some) == 2) & ~edges.covered & ~lost[axis]
        parity = (np.nonzero(visible)[1] - bounds_of(some)[2]) % 2
        credit[axis] = np.bincount(parity, edges.drawn[visible] / 2 + edges.firm[visible] / 2, 2)
        count[axis] = np.bincount(parity, minlength=2)
    overall = credit.sum() / max(count.sum(), 1)
    odd = (credit[:, 1].sum() + 1) / (count[:, 1].sum() + 1)
    worst = ((credit + 2) / (count + 2)).min()
    return float(min(overall, odd, worst + 0.2)), int(count.sum())


def _forgiven(found: EdgeMap, cells: Flags) -> list[Flags]:
    """The lost lines that can be forgiven, because the other lines and the clues show the pitch."""
    lost = [lost_lines(found.upright, cells), lost_lines(found.level, cells.T)]
    shares = [
        lines.sum() / max(held.sum() - 1, 1)
        for lines, held in zip(lost, (cells.any(axis=0), cells.any(axis=1)), strict=True)
    ]
    if max(shares) > 0 and min(shares) < 0.3 and cells.sum() >= 25:
        width, height = pitches(found.mesh)
        if abs(width / height - 1) < 0.03 and found.marked()[cells].sum() >= 4:
            return lost
    return [np.zeros_like(lines) for lines in lost]


def _lines_are_lines(found: EdgeMap, cells: Flags) -> bool:
    """Whether enough inner lines are thin and in line, unlike the strokes of large type or a logo."""
    for edges, some in ((found.upright, cells), (found.level, cells.T)):
        inner = (sides(some) == 2) & edges.drawn
        thin = inner & edges.clean & (edges.weight < 0.14) & (np.abs(edges.offset) < 0.06)
        # Circles and arrows crowd many edges, and the more edges there are, the less chance can do.
        if thin.sum() < max(0.15 * some.sum(), (0.5 if inner.sum() < 50 else 0.3) * inner.sum()):
            return False
    return True


def _ruling(found: EdgeMap, cells: Flags) -> Ruling:
    """Dashed if the thinner lines fade in and out along their length."""
    edges = found.upright
    plain = (sides(cells) == 2) & edges.drawn & ~edges.shaded
    if not plain.any():
        return "solid"
    thin = plain & (edges.weight <= np.percentile(edges.weight[plain], 30))
    strips = found.picture[HALF:-HALF].reshape(len(cells), TILE, -1, TILE).transpose(0, 2, 1, 3)[thin]
    strips = strips[:, 3:-3, HALF - 3 : HALF + 3].astype(np.float32)
    ink = (strips.max(axis=(1, 2), keepdims=True) - strips).sum(axis=2)
    return "dashed" if np.median(ink.std(axis=1) / (ink.mean(axis=1) + 1)) > 0.22 else "solid"
