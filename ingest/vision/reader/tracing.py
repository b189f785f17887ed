"""Find the straight strokes that are not grid lines.

A step from centre to centre is two spokes that meet, a diagonal is two that face each other, and a given
stretch of loop may be only one.
"""

from itertools import product

import cv2
import numpy as np

from ingest.geometry import Cell, Grid, Point, between
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.spokes import ALONG, OUTER, RIM, WAYS, WIDEST_PIECE, Spokes
from ingest.vision.reader.strokes import Stroke, across, double_bridges


def find_strokes(
    flat: FlatGrid, grid: Grid, raw: Floats, ink: Floats, ruled: Mask, covered: Mask, faint: float
) -> list[Stroke]:
    """`ink` is `raw` without the grid's lines and its circles, which `ruled` and `covered` mark."""
    cells = list(product(range(-1, grid.rows + 1), range(-1, grid.cols + 1)))
    centres = (np.array(cells, float) + flat.margin + 0.5) * flat.size
    ends = centres[:, None, None] + np.array(WAYS)[:, None] * ALONG[[0, -1], None] * flat.size / 2
    shape, each = (len(cells), len(WAYS), len(ALONG)), ends.reshape(-1, 2, 2)
    hidden = across(ruled | covered, each, 0, len(ALONG)).reshape(shape)
    inked = np.zeros((len(each), len(ALONG)), bool)
    # Few spokes have any ink in their outer part.
    tried = across(ink, each[:, :1] + np.diff(each, axis=1) * [[0.55], [0.85]], flat.px(0.05), 6)
    worth = tried.max(axis=(1, 2)) > faint
    worth |= hidden[..., ::-1][..., 4].ravel()
    inked[worth] = across(ink, each[worth], flat.px(0.05), len(ALONG)).max(axis=2) > faint
    broken = np.zeros(len(each), bool)
    if len(behind := np.flatnonzero(hidden[..., OUTER].all(axis=2))):
        rims = each[behind, :1] + np.diff(each[behind], axis=1) * [[0.8], [1]]
        discs = cv2.erode(covered.view(np.uint8), np.ones((2 * round(1 + flat.blur) + 1,) * 2, np.uint8))
        paper = (across(raw, rims, 2, 8).max(axis=2) < faint) & ~across(discs, rims, 0, 8)[..., 0].astype(
            bool
        )
        broken[behind] = paper.any(axis=1)
    spokes = Spokes(flat, cells, ends, inked.reshape(shape), hidden, broken.reshape(shape[:2]), raw)

    bridges = double_bridges(flat, grid, ink, ruled, covered, faint)
    doubled = {(bridge.a, bridge.b) for bridge in bridges}
    steps = [step for step in _steps(spokes, grid) if (step.a, step.b) not in doubled]
    steps = _joined_to(grid, [step for step in steps if not _stops_at_edge(flat, raw, covered, step)])
    if all(all(s.way) and s.ink > 0.6 and covered[flat.pixel(between(s.a, s.b))] for s in steps):
        steps = []  # only large characters that touch a circle from both sides
    steps, diagonals = _part_diagonals(steps, _diagonals(spokes, grid))
    strokes = [*bridges, *steps, *diagonals.values()]
    return [*strokes, *_pieces(spokes, grid, ink, strokes, faint), *_dashed(spokes, grid, strokes)]


def _steps(spokes: Spokes, grid: Grid) -> list[Stroke]:
    lit = spokes.inked | spokes.hidden
    short = np.asarray(lit[..., RIM].all(axis=2) & ~spokes.broken)
    long = np.asarray(lit[..., OUTER].all(axis=2))
    whole = np.asarray(lit[..., ALONG > 0.15].all(axis=2))
    index = {cell: number for number, cell in enumerate(spokes.cells)}
    steps, crowded = [], []
    for near, way in np.argwhere(short[:, :4]).tolist():
        (r, c), (down, right) = spokes.cells[near], WAYS[way]
        far = index.get((r + down, c + right))
        if far is None or not short[far, way + 4]:
            continue
        both = ((near, way), (far, way + 4))
        # An arrow's tip stops short of the centre, but only at one end.
        if not all(long[end] for end in both) and not any(whole[end] for end in both):
            continue
        first, second = (spokes.sections(*end, OUTER if long[end] else RIM) for end in both)
        sections = np.concatenate([first, second[:, ::-1]])
        step = spokes.stroke((r, c), spokes.cells[far], sections)
        if not step:
            crowded.append(((r, c), spokes.cells[far], sections))
        if not step or (not all(long[end] for end in both) and min(len(first), len(second)) < 2):
            continue
        widest = (sections > step.ink / 2).sum(axis=1).max() / 2
        leaves = step.ink > 0.6 and not ((r, c) in grid and spokes.cells[far] in grid)
        is_short = leaves or not any(whole[end] for end in both)
        is_arrow_on_edge = is_short and widest > step.half + spokes.flat.px(0.04)
        if not is_arrow_on_edge and not (leaves and min(len(first), len(second)) < 2):
            steps.append(step)
    # A bulb or another branch may fill one side of a broad stroke. Its other side is then like any other's.
    broad = [step for step in steps if step.half > 0.08 * spokes.flat.size and step.ink < 0.6]
    for a, b, sections in crowded if broad else ():
        middle = sections.shape[1] // 2
        for side in (sections[:, middle:], sections[:, middle::-1]):
            step = spokes.stroke(a, b, np.concatenate([side[:, :0:-1], side], axis=1))
            if step and any(abs(step.half - s.half) < 2 and abs(step.ink - s.ink) < 0.04 for s in broad):
                steps.append(step)
                break
    return steps


def _stops_at_edge(flat: FlatGrid, raw: Floats, covered: Mask, step: Stroke) -> bool:
    """Two arrows in a row leave a gap on each side of the line between their cells."""
    if step.is_pale or all(step.way):
        return False
    middle = np.array(flat.pixel(between(step.a, step.b)))
    ends = middle + np.array([[0, -0.13], [0, 0.13]])[..., None] * step.way * flat.size
    gaps = across(raw, ends, 1, flat.px(0.13)).max(axis=2).min(axis=1) < 0.4 * step.ink
    return bool(gaps.all() and not across(covered, ends, 0).any())


def _joined_to(grid: Grid, steps: list[Stroke]) -> list[Stroke]:
    """Beyond the outline, only strokes that come from the grid are its own."""
    reached: set[Point] = set(grid.cells)
    kept: list[Stroke] = []
    while near := [step for step in steps if step.a in reached or step.b in reached]:
        kept += near
        steps = [step for step in steps if not (step.a in reached or step.b in reached)]
        reached.update(end for step in near for end in (step.a, step.b))
    return kept


def _diagonals(spokes: Spokes, grid: Grid) -> dict[tuple[Point, Point], Stroke]:
    """By cell and way. A Kakuro's may miss the corners; any other that does is a sign, such as a cross."""
    lit = spokes.inked | spokes.hidden
    most, whole = (lit[..., end > ALONG].all(axis=2) & ~spokes.hidden[..., 3] for end in (0.73, 0.92))
    falling, rising = (lit[:, [way, way + 4]][..., ALONG < 0.55].all(axis=(1, 2)) for way in (2, 3))
    crossed = whole[:, [2, 3, 6, 7]].all(axis=1)
    drawn = {
        2: (whole[:, 2] & whole[:, 6]) | (most[:, 2] & most[:, 6] & ~rising),
        3: crossed | (whole[:, 3] & whole[:, 7] & ~falling),
    }
    diagonals: dict[tuple[Point, Point], Stroke] = {}
    for way, where in drawn.items():
        for number in np.flatnonzero(where).tolist():
            halves = [spokes.sections(number, w, (ALONG > 0.15) & (ALONG < 0.73)) for w in (way, way + 4)]
            sections = np.concatenate([halves[0], halves[1][:, ::-1]])
            stroke = spokes.stroke(*_chord(spokes.cells[number], way), sections, 0.33)
            if stroke and stroke.half < 0.14 * spokes.flat.size and spokes.cells[number] in grid:
                diagonals[spokes.cells[number], WAYS[way]] = stroke
    index = {cell: number for number, cell in enumerate(spokes.cells)}
    for way in (2, 3) if grid.rows == grid.cols > 3 else ():  # digits stand on a main diagonal
        cells = [(k, k if way == 2 else grid.rows - 1 - k) for k in range(grid.rows)]
        seen = [diagonals[cell, WAYS[way]] for cell in cells if (cell, WAYS[way]) in diagonals]
        if len(seen) > 1 and lit[[index[cell] for cell in cells]][:, [way, way + 4]][..., RIM].all():
            usual = sorted(seen, key=lambda stroke: stroke.half)[len(seen) // 3]
            diagonals |= {
                (cell, WAYS[way]): Stroke(*_chord(cell, way), usual.half, usual.ink) for cell in cells
            }
    return diagonals


def _chord(cell: Cell, way: int) -> tuple[Point, Point]:
    (r, c), (down, right) = cell, WAYS[way]
    return (r - down / 2, c - right / 2), (r + down / 2, c + right / 2)


def _part_diagonals(
    steps: list[Stroke], diagonals: dict[tuple[Point, Point], Stroke]
) -> tuple[list[Stroke], dict[tuple[Point, Point], Stroke]]:
    """A slanting run is cells' diagonals if it ends on vertices, and otherwise steps between centres."""
    by_start = {(step.a, step.way): step for step in steps}
    for start, way in list(by_start):
        if not all(way) or ((start[0] - way[0], start[1] - way[1]), way) in by_start:
            continue
        run = [start]
        while step := by_start.get((run[-1], way)):
            run.append(step.b)
        if all((cell, way) in diagonals for cell in run):
            steps = [step for step in steps if not (step.way == way and step.a in run)]
        else:
            diagonals = {key: line for key, line in diagonals.items() if key[1] != way or key[0] not in run}
    return steps, diagonals


def _pieces(spokes: Spokes, grid: Grid, ink: Floats, others: list[Stroke], faint: float) -> list[Stroke]:
    """Spokes that end on their cell's side. They must be all there is to that ink, as an arrow's is not."""
    flat, taken = spokes.flat, {half for stroke in others for half in stroke.halves()}
    whole = (spokes.inked | spokes.hidden).all(axis=2) & ((~spokes.hidden).sum(axis=2) > 9)
    pieces: list[Stroke] = []
    for number in np.flatnonzero(whole.any(axis=1)).tolist():
        cell = spokes.cells[number]
        ways = [way for way in np.flatnonzero(whole[number]).tolist() if (cell, WAYS[way]) not in taken]
        drawn = [spokes.stroke(cell, _chord(cell, w)[1], spokes.sections(number, w, OUTER)) for w in ways]
        own = [stroke for stroke in drawn if stroke and stroke.half <= WIDEST_PIECE * flat.size]
        is_parted = all((cell, way) in taken for way in ((1, 1), (-1, -1)))  # a sum may touch its diagonal
        if not own or cell not in grid or is_parted:
            continue
        window = flat.window(cell)
        _, labels = cv2.connectedComponents((ink[window] > max(faint, own[0].ink / 2)).view(np.uint8))
        joined = np.isin(labels, np.unique(labels[(slice(flat.px(0.44), flat.px(0.57)),) * 2])) & (labels > 0)
        bands = np.zeros(ink.shape, np.uint8)
        for stroke in (*own, *(other for other in others if any(at == cell for at, _ in other.halves()))):
            stroke.paint(flat, bands, 1)
        if (joined & (bands[window] == 0)).sum() < 0.06 * joined.sum():
            pieces += own
    return pieces


def _dashed(spokes: Spokes, grid: Grid, solid: list[Stroke]) -> list[Stroke]:
    """Dashes from side to side of a cell, or from corner to corner of the whole grid."""
    flat, taken = spokes.flat, {half for stroke in solid for half in stroke.halves()}
    index = {cell: number for number, cell in enumerate(spokes.cells)}
    inked = spokes.inked
    starts = (inked[..., 1:] & ~inked[..., :-1]).sum(axis=2)
    lit = inked | spokes.hidden
    stretches = np.asarray(np.lib.stride_tricks.sliding_window_view(lit, 6, axis=2).any(axis=3))
    steady = stretches.all(axis=2) & (starts > 0)
    chords = steady[:, :4] & steady[:, 4:] & (starts[:, :4] + starts[:, 4:] >= 3)
    chords &= (inked[..., ALONG > 0.25].any(axis=2).sum(axis=1) < 8)[:, None]  # a sun's rays

    def dashes(number: int, way: int, part: Mask) -> Stroke | None:
        halves = [spokes.sections(number, w, part & inked[number, w]) for w in (way, way + 4)]
        sections = np.concatenate([halves[0], halves[1][:, ::-1]])
        stroke = spokes.stroke(*_chord(spokes.cells[number], way), sections, 0.7)
        is_new = (spokes.cells[number], WAYS[way]) not in taken and spokes.cells[number] in grid
        if not (stroke and is_new and stroke.half <= 0.07 * flat.size):
            return None
        # Small numbers along the way are as broken as dashes, but wider.
        whole = np.concatenate(
            [spokes.sections(number, w, part & (ALONG > 0.3) & (ALONG < 0.7)) for w in (way, way + 4)]
        )
        off = np.abs(np.arange(whole.shape[1]) - whole.shape[1] // 2) - stroke.half - flat.blur - 1
        beside = whole[:, (off > 0) & (off < 0.07 * flat.size)] > stroke.ink / 2
        return stroke.dashed() if beside.sum() < 0.03 * beside.size else None

    found = {(n, way): dashes(n, way, ALONG < 0.85) for n, way in np.argwhere(chords).tolist()}
    side = grid.rows if grid.rows == grid.cols > 3 else 0
    for way in (2, 3) if side else ():  # digits may hide the middle of any cell on these
        numbers = [index[k, k if way == 2 else side - 1 - k] for k in range(side)]
        outer = (ALONG > 0.5) & (ALONG < 0.9)
        if inked[numbers][:, [way, way + 4]][..., outer].any(axis=2).mean() > 0.85:
            seen = [stroke for number in numbers if (stroke := dashes(number, way, outer))]
            for number in numbers if len(seen) > 0.7 * side else ():
                ends = _chord(spokes.cells[number], way)
                found[number, way] = Stroke(*ends, seen[0].half, max(one.ink for one in seen)).dashed()
    return [stroke for stroke in found.values() if stroke]
