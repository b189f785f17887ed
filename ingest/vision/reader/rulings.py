"""The grid's own lines and dots: measure each edge, then wipe it off the ink."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ingest.geometry import Point
from ingest.vision.reader.flat import FlatGrid, Floats, Mask
from ingest.vision.reader.strokes import across as sections_across
from ingest.vision.reader.tones import Tones

_ALONG = np.linspace(0.14, 0.86, 16)
_REACH = 0.17  # no line is wider than twice this


class Edge(NamedTuple):
    at: Point
    weight: float | None  # the width in cells of a black line with as much ink; None where it is hidden
    unbroken: float  # the same for the part of it that has no gaps
    span: tuple[int, int]  # the pixels across the lattice line that it touches at all, as a slice's ends
    body: tuple[int, int]  # and those that it fills
    covered: float  # the share of it that circles hide
    halves: tuple[float, float]  # the weight of its first third and of its last


def measure_edges(flat: FlatGrid, tones: Tones, covered: Mask, dimmed: Mask | None = None) -> list[Edge]:
    """Pixels `covered` by circles say nothing of a line, and those `dimmed` by a stroke little."""
    edges = [edge for upright in (False, True) for edge in _measure(flat, tones, covered, upright)]
    if dimmed is None:
        return [_by_its_ends(flat, tones, covered, edge) if edge.covered > 0.8 else edge for edge in edges]
    clear = measure_edges(flat, tones, covered | dimmed)
    return [edge if best.weight is None else best for edge, best in zip(edges, clear, strict=True)]


def _by_its_ends(flat: FlatGrid, tones: Tones, covered: Mask, edge: Edge) -> Edge:
    """A large circle on an edge leaves only a stub of it next to each vertex."""
    way = np.array([edge.at[1] % 1, edge.at[0] % 1]) * 2
    stubs = flat.pixel(edge.at) + np.array([[-0.42, -0.4], [0.42, 0.4]])[..., None] * way * flat.size
    if edge.weight is not None or not tones.clean or sections_across(covered, stubs, 0, 1).any():
        return edge
    weight = float(sections_across(tones.ink, stubs, flat.px(0.08), 1).sum(axis=2).min()) / flat.size
    return edge._replace(weight=weight, unbroken=weight) if 0.06 < weight < 0.14 else edge


def _measure(flat: FlatGrid, tones: Tones, covered: Mask, upright: bool) -> list[Edge]:
    """The upright edges are measured as the flat edges of the transposed flat grid."""
    size, margin, reach = flat.size, flat.margin, flat.px(_REACH)
    ground = tones.ground.T if upright else tones.ground
    rows, cols = (count - 2 * margin for count in ground.shape)
    across = ((np.arange(rows + 1) + margin) * size)[:, None, None, None] + np.arange(-reach, reach + 1)
    along = ((np.arange(cols) + margin) * size)[:, None, None] + np.round(_ALONG * size).astype(int)[:, None]
    width = covered.shape[1]
    samples = along * width + across if upright else across * width + along
    hidden = covered.take(samples[..., reach - reach // 2 : reach + reach // 2 + 1]).any(axis=3)
    strips = tones.ink.take(samples)
    # What runs along most of an edge is its line; a dash, or a digit that comes close, does not.
    solid = _most_of(strips, hidden)
    faint = 0.05 + 3 * tones.noise
    core = flat.px(0.05)
    peak = solid[..., reach - core : reach + core + 1].max(axis=2)
    run = _central_run(solid > np.maximum(faint, 0.15 * peak)[..., None], core)
    usual = np.median(strips.mean(axis=2), axis=(0, 1))
    usual = usual - usual.min()
    common = _central_run(usual > max(0.012 + tones.noise, 0.2 * usual.max()), core)

    above, below = (ground[margin + k : margin + k + rows + 1, margin:-margin] for k in (-1, 0))
    beside = np.where(np.arange(-reach, reach + 1) < 0, above[..., None], below[..., None])
    darker = np.clip(1 - tones.tone.take(samples) / np.maximum(beside, 0.05)[:, :, None], 0, 1)
    steady = _most_of(darker, hidden)
    darker = np.maximum(darker - np.minimum(steady.min(axis=2), 0.2)[..., None, None], 0)
    line = run | common
    skirts = line | np.roll(line, 1, axis=2) | np.roll(line, -1, axis=2)
    widths = (darker * skirts[:, :, None]).sum(axis=3, keepdims=True) / size
    unbroken = _most_of(widths, hidden)[..., 0]
    # Something that crosses the line must not make it bold.
    capped = np.minimum(widths[..., 0], 1.3 * np.sort(widths[..., 0], axis=2)[..., -len(_ALONG) // 4, None])
    weights = (capped * ~hidden).sum(axis=2) / np.maximum((~hidden).sum(axis=2), 1)
    thirds = [np.where(hidden, 0, widths[..., 0])[..., part].min(axis=2) for part in (np.s_[:6], np.s_[-6:])]
    shares = hidden.mean(axis=2)
    # Between two circles that nearly touch, most of the ink is their rims'.
    fewest = np.where(hidden[..., 0] & hidden[..., -1], 5, 2)
    visible = ((~hidden).sum(axis=2) >= fewest) & (np.minimum(above, below) > 0.22)

    seam = (np.abs(above - below) > 0.04)[..., None] & (np.abs(np.arange(-reach, reach + 1)) <= 1)
    filled = (run & (solid > 0.3)) | (common & (usual > 0.35 * usual.max())) | seam
    spans, bodies = _ends(line | seam, 1), _ends(filled, 0)
    # A clue's halo of paper may hide the middle of a line, and leave its ends.
    ends = np.minimum(widths[..., 0, 0], widths[..., -1, 0])
    is_parted = (widths[..., 5:11, 0].min(axis=2) < 0.1 * ends) & (ends > 0.03) & ~hidden.any(axis=2)
    is_parted &= np.minimum(widths[..., 1, 0], widths[..., -2, 0]) > 0.7 * ends
    if tones.clean and is_parted.mean() < 0.15:  # any more are dashes
        weights, unbroken = np.where(is_parted, ends, weights), np.where(is_parted, ends, unbroken)
    return [
        Edge(
            (c, r - 0.5) if upright else (r - 0.5, c),
            float(weights[r, c]) if visible[r, c] else None,
            float(unbroken[r, c]),
            spans[r][c],
            bodies[r][c],
            float(shares[r, c]),
            (float(thirds[0][r, c]), float(thirds[1][r, c])),
        )
        for r in range(rows + 1)
        for c in range(cols)
    ]


def _ends(offsets: Mask, spare: int) -> list[list[tuple[int, int]]]:
    middle, drawn = offsets.shape[2] // 2, offsets.any(axis=2)
    starts = (offsets.argmax(axis=2) - middle - spare) * drawn
    stops = (middle - offsets[..., ::-1].argmax(axis=2) + 1 + spare) * drawn
    return [list(zip(*row, strict=True)) for row in zip(starts.tolist(), stops.tolist(), strict=True)]


def _most_of(strips: Floats, hidden: Mask) -> Floats:
    """Across each edge, the ink that three quarters of its visible length reaches."""
    ranked = np.sort(np.where(hidden[..., None], np.float32(2), strips), axis=2)
    rank = (~hidden).sum(axis=2) // 4
    profile = np.take_along_axis(ranked, rank[..., None, None], axis=2)[:, :, 0]
    return np.where(profile > 1.5, 0, profile).astype(np.float32)


def _central_run(inked: Mask, core: int) -> Mask:
    """The inked offsets within `core` of the middle, and those joined to them."""
    middle = inked.shape[-1] // 2
    run = inked.copy()
    run[..., middle + core :] = np.logical_and.accumulate(inked[..., middle + core :], axis=-1)
    run[..., middle - core :: -1] = np.logical_and.accumulate(inked[..., middle - core :: -1], axis=-1)
    return run


def ruled_pixels(flat: FlatGrid, tones: Tones, edges: list[Edge]) -> Mask:
    """Where the lines, and the dots on the vertices, lie."""
    ruled = _painted(flat, {edge.at: edge.span for edge in edges})
    if tones.clean:
        # Full ink in a line's fringe belongs to a clue that stands close.
        ruled &= (tones.ink < 0.6) | _painted(flat, {edge.at: edge.body for edge in edges})
    if flat.lattice.ruling != "none":
        patches = _vertex_squares(flat, tones.ink)
        patches = patches.reshape(-1, *patches.shape[2:])
        usual = np.median(patches[:: max(len(patches) // 40, 1) | 1], axis=0)
        dot = (usual > max(0.25 * usual.max(), 0.03)).astype(np.uint8)
        dotted = flat.lattice.ruling == "dots" or not tones.clean
        vertices = _vertex_squares(flat, ruled)
        vertices |= cv2.dilate(dot, np.ones((5, 5) if dotted else (3, 3), np.uint8)) > 0
    return ruled


def _vertex_squares(flat: FlatGrid, image: NDArray[Any]) -> NDArray[Any]:
    """A view of the square round each vertex, by row and column."""
    reach = flat.px(0.2)
    first = flat.margin * flat.size - reach
    squares = sliding_window_view(image[first:, first:], (2 * reach + 1,) * 2, writeable=True)
    return squares[:: flat.size, :: flat.size][: flat.rows + 1, : flat.cols + 1]


def _painted(flat: FlatGrid, spans: dict[Point, tuple[int, int]]) -> Mask:
    painted = np.zeros(flat.pixels.shape, bool)
    middles = np.rint((np.array(list(spans)) + flat.margin + 0.5) * flat.size).astype(int).tolist()
    for (at, (start, stop)), (y, x) in zip(spans.items(), middles, strict=True):
        half = flat.size // 2 + max(-start, stop)
        if at[0] % 1:
            painted[y + start : y + stop, x - half : x + half + 1] = True
        else:
            painted[y - half : y + half + 1, x + start : x + stop] = True
    return painted
