"""The playing area among a patch of ruled cells: without its clue margins, with its open sides."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ingest.model.document import Doubt
from ingest.vision.finder.candidate import CUT_OFF, RUNS_ON, UNSURE_OUTLINE
from ingest.vision.finder.edges import HALF, EdgeMap, Edges
from ingest.vision.finder.extent import FRAME_WEIGHT, bounds_of, sides
from ingest.vision.finder.holes import is_frayed, without_holes
from ingest.vision.finder.image import Flags, SearchImage

BOLD = 1.7  # times the weight of the thin lines


@dataclass(frozen=True)
class Axis:
    """The edge map seen so that a rule for the top and bottom serves for the left and right too."""

    cells: Flags
    marked: Flags
    rungs: Edges  # the edges that cross a row
    rails: Edges  # the edges along it
    bold: Flags  # of the rails


def playing_area(image: SearchImage, found: EdgeMap, cells: Flags) -> tuple[Flags, tuple[Doubt, ...]]:
    cells, marked, bold = cells.copy(), found.marked(), bold_edges(found, cells)
    axes = (
        Axis(cells, marked, found.upright, found.level, bold[1]),
        Axis(cells.T, marked.T, found.level, found.upright, bold[0]),
    )
    for axis in axes:
        _trim_spurs(axis)
    doubts = [CUT_OFF for axis in axes if _cut_off(axis)]
    if not _trim_to_frame(*axes) | _trim_clue_margins(*axes):
        doubts += [doubt for axis in axes for doubt in _open_sides(axis)]
    palest_fill = image.paper - image.faintest if image.flat else image.paper / 3
    blank = ~marked & (found.tiles()[HALF, HALF] > palest_fill)
    cells = without_holes(found, cells, bold, blank)
    if is_frayed(found, cells) or _lacks_a_side(found, cells):
        doubts.append(UNSURE_OUTLINE)
    return cells, tuple({doubt.code: doubt for doubt in doubts}.values())


def _trim_spurs(axis: Axis) -> None:
    """Drop a few cells that stick out past a straight side, unless clean lines go all round them."""
    top, bottom, left, right = bounds_of(axis.cells)
    if bottom - top <= 2:
        return
    for row, outer, line in ((top, top, top + 1), (bottom - 1, bottom, bottom - 1)):
        spur = axis.cells[row]
        if spur.sum() > (right - left) / 3 or axis.rails.drawn[left:right, line].mean() < 0.85:
            continue
        rungs = sides(spur[None])[0] == 1
        ruled = axis.rails.clean[spur, outer].all() and axis.rungs.clean[row, rungs].all()
        if not ruled or axis.bold[spur, line].all():
            axis.cells[row] = False


def bold_edges(found: EdgeMap, cells: Flags) -> tuple[Flags, Flags]:
    """The upright and the level edges that are much heavier than the thin lines between the cells."""
    pairs = (found.upright, cells), (found.level, cells.T)
    weights = np.concatenate([e.weight[(sides(some) == 2) & e.drawn & ~e.shaded] for e, some in pairs])
    thin = np.sort(weights)[len(weights) // 4] if len(weights) else 1
    # A ring on a vertex lends ink to its edges.
    upright, level = (
        edges.weight > np.maximum(BOLD * thin, FRAME_WEIGHT * (ringed[1:] | ringed[:-1]))
        for edges, ringed in ((found.upright, found.ringed), (found.level, found.ringed.T))
    )
    return upright, level


def _trim_to_frame(rows: Axis, cols: Axis) -> bool:
    """Keep the largest bold rectangle, if what lies outside it has no bold outline of its own."""
    if min(_heavy(axis)[sides(axis.cells.T) == 1].mean() for axis in (rows, cols)) > 0.9:
        return False
    frame = _largest_frame(rows, cols)
    if not 0.35 * rows.cells.sum() <= frame.sum() < rows.cells.sum():
        return False
    rest = rows.cells & ~frame
    if _outline_weight(rows, cols, rest, rows.cells) > 0.6 * _outline_weight(rows, cols, frame, frame):
        return False
    if not (_may_be_margin(rows, frame) and _may_be_margin(cols, frame.T)):
        return False
    rows.cells[rest] = False
    return True


def _heavy(axis: Axis) -> Flags:
    """The rails that are bold, or may be for all that can be seen."""
    return axis.bold | axis.rails.shaded | axis.rails.unseen


def _largest_frame(rows: Axis, cols: Axis) -> Flags:
    """The cells of the largest rectangle whose four sides are bold."""
    ys, xs = _bold_lines(rows), _bold_lines(cols)
    level, upright = _bold_spans(rows, ys, xs), _bold_spans(cols, xs, ys).transpose(1, 2, 0)
    # Indexed by top, bottom, left and right.
    framed = level[:, None] & level[None, :] & upright[:, :, :, None] & upright[:, :, None, :]
    heights, widths = (np.maximum(lines[None, :] - lines[:, None], 0) for lines in (ys, xs))
    area = framed * heights[:, :, None, None] * widths
    frame = np.zeros_like(rows.cells)
    if area.any():
        top, bottom, left, right = np.unravel_index(area.argmax(), area.shape)
        frame[ys[top] : ys[bottom], xs[left] : xs[right]] = True
    return frame


def _bold_lines(axis: Axis) -> NDArray[np.intp]:
    """The outermost few of the lines that are bold for much of their length."""
    lengths = (axis.bold & (sides(axis.cells.T) > 0)).sum(axis=0)
    lines = np.flatnonzero(lengths >= 0.3 * axis.cells.sum(axis=1).max())
    return np.union1d(lines[:8], lines[-8:])


def _bold_spans(axis: Axis, lines: NDArray[np.intp], stops: NDArray[np.intp]) -> Flags:
    """Whether each line is bold from each stop to each other."""
    thin = ~(axis.bold | axis.rails.shaded)[:, lines].T
    before = np.cumsum(np.pad(thin, ((0, 0), (1, 0))), axis=1)[:, stops]
    return np.asarray(before[:, None, :] - before[:, :, None] <= 0.12 * (stops[None, :] - stops[:, None]))


def _may_be_margin(axis: Axis, frame: Flags) -> bool:
    """Several rows on one side of a bold line are a Sudoku's next boxes, unless they hold stacks of clues."""
    first, last, _, _ = bounds_of(axis.cells)
    top, bottom, left, right = bounds_of(frame)
    above, below = top - first, last - bottom
    if max(above, below) < 2 or min(above, below) > 0:
        return True
    return bool(
        axis.marked[top - 1 if above else bottom, left:right].mean() > 0.75 > axis.marked[frame].mean() + 0.25
    )


def _outline_weight(rows: Axis, cols: Axis, some: Flags, whole: Flags) -> float:
    """The usual weight of the outline of `whole` where it runs along `some`. A fill's rim is heavy."""
    weights = []
    for rails, part, all_of_it in ((rows.rails, some.T, whole.T), (cols.rails, some, whole)):
        outline = (sides(part) == 1) & (sides(all_of_it) == 1) & ~rails.unseen
        weights += np.where(rails.shaded, np.inf, rails.weight)[outline].tolist()
    return float(sorted(weights)[len(weights) // 2]) if weights else np.inf


def _trim_clue_margins(rows: Axis, cols: Axis) -> bool:
    """Drop ruled stacks of clues above and to the left of an area that holds none, as a nonogram has."""
    top, bottom, left, right = bounds_of(rows.cells)
    marked = rows.marked & rows.cells
    # Every stack reaches the playing area, with no gap, so the last row and column of clues are full.
    for row in top + 1 + np.flatnonzero(marked[top : bottom - 3, right - 3 : right].sum(axis=1) >= 2)[::-1]:
        for col in (
            left + 1 + np.flatnonzero(marked[bottom - 3 : bottom, left : right - 3].sum(axis=0) >= 2)[::-1]
        ):
            full = min(marked[row - 1, col:right].mean(), marked[row:bottom, col - 1].mean()) >= 0.8
            # One row and column of clues with their corner are a Kakuro's blocks.
            stacked = row - top + col - left > 2 or not rows.cells[top, left]
            clear = marked[row:bottom, col:right].mean() < 0.05 and rows.cells[row:bottom, col:right].all()
            above, beside = marked[top:row, col:right], marked[row:bottom, left:col].T
            gaps = sum((stacks[:-1] & ~stacks[1:]).sum() for stacks in (above, beside))
            if full and stacked and clear and gaps <= 0.1 * (above.sum() + beside.sum()):
                rows.cells[:row] = cols.cells[:col] = False
                return True
    return False


def _open_sides(axis: Axis) -> list[Doubt]:
    """Take in a last row whose outer line was not printed; doubt one that is ruled only in part."""
    doubts = []
    top, bottom, left, right = bounds_of(axis.cells)
    for line, row, further in ((top, top - 1, top - 2), (bottom, bottom, bottom + 1)):
        if not 0 <= row < len(axis.cells):  # the search stopped before the lines did
            doubts.append(RUNS_ON)
        if not 0 <= further < len(axis.cells) or right - left < 2:
            continue
        firm, clean = (
            edges[:, left + 1 : right].mean(axis=1) for edges in (axis.rungs.firm, axis.rungs.clean)
        )
        if firm[row] < 0.6 or axis.marked[row, left:right].mean() > max(
            0.6, 2 * axis.marked[axis.cells].mean()
        ):
            continue  # nothing, or lines between outside clues
        closed = axis.bold[left:right, line].mean() > 0.6
        if not closed and right - left > 2 and clean[row] >= 0.75 and clean[further] < 0.3:
            axis.cells[row, left:right] = True
        elif (
            not closed
            or min(clean[row], clean[further], axis.rails.clean[left:right, line + further - row].mean())
            > 0.75
        ):
            doubts.append(RUNS_ON)
    return doubts


def _lacks_a_side(found: EdgeMap, cells: Flags) -> bool:
    """Whether a frame has three bold sides and a thin one, as when the rest of the grid was missed."""
    top, bottom, left, right = bounds_of(cells)
    part = found.part(top, bottom, left, right)
    weights = []
    for edges in (part.upright, part.level):
        for line in (0, -1):
            plain = edges.drawn[:, line] & ~edges.shaded[:, line]
            if plain.sum() < 2:
                return False
            weights.append(np.sort(edges.weight[plain, line])[plain.sum() // 2])
    thinnest, next_thinnest, _, _ = sorted(weights)
    return bool(thinnest < 0.35 * next_thinnest and next_thinnest > FRAME_WEIGHT)


def _cut_off(axis: Axis) -> bool:
    """Whether the outline is out of sight at the top or bottom, or the lattice goes on out of sight."""
    top, bottom, left, right = bounds_of(axis.cells)
    for line, row, far in ((top, top - 1, top - 1), (bottom, bottom, bottom + 1)):
        if axis.rails.unseen[left:right, line].mean() > 0.7:
            return True
        if 0 <= row < len(axis.cells) and axis.rails.unseen[left:right, far].mean() > 0.5:
            runs_on = (axis.rungs.tail if row < top else axis.rungs.head)[row, left + 1 : right]
            beyond = axis.rails.unseen[left:right, line].sum() == 0
            if beyond and runs_on.sum() > 0.6 * len(runs_on) and axis.bold[left:right, line].mean() < 0.6:
                return True
    return False
