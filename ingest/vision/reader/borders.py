"""Which edges are bold. Bold is relative: heavier than the grid's other lines."""

from collections import defaultdict

import numpy as np

from ingest.model.board import Mark
from ingest.model.drawing import Unsure
from ingest.model.geometry import Grid, Point, touching
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.rulings import Edge

_HAIRLINE = 0.012  # added to every weight, so that faint and absent lines count as one kind
_LEAST_RATIO = 1.35  # of bold to thin
_DOUBTFUL = 0.2  # of the way from the threshold to either kind


def read_borders(grid: Grid, edges: list[Edge], ruled: bool, shadowed: bool, found: Findings) -> None:
    """On a grid that is not `ruled`, any line at all is a border, those on the outline too."""
    sides = {edge.at: sum(cell in grid for cell in touching(edge.at)) for edge in edges}
    weights = {e.at: e.weight for e in edges if e.weight is not None and sides[e.at] == 2}
    frame = [e.weight for e in edges if e.weight is not None and sides[e.at] == 1]
    if not ruled:
        framed = bool(frame) and min(frame) > _HAIRLINE
        for edge in edges:
            if (edge.weight or 0) > _HAIRLINE and sides[edge.at] > framed:
                found.add(Mark(kind="border", at=edge.at))
        return
    if not weights:
        return
    levels = {at: float(np.log(weight + _HAIRLINE)) for at, weight in weights.items()}
    if shadowed:
        levels = _even_out(levels)
    kinds = _two_kinds(np.array(list(levels.values())))
    if kinds is None:
        return
    thin, bold = kinds
    # Lines that the printer rounds to one or two pixels are all still far lighter than the frame.
    if not shadowed and np.exp(bold) - _HAIRLINE < min(0.3 * float(np.median(frame or [0])), 0.03):
        return
    for at, level in levels.items():
        lean = (level - thin) / (bold - thin) * 2 - 1
        border = Mark(kind="border", at=at)
        if lean > 0:
            found.add(border)
        if abs(lean) < _DOUBTFUL:
            read, other = (border, None) if lean > 0 else (None, border)
            found.unsure.append(Unsure(at, read, 0.5 + abs(lean), (other,)))


def _two_kinds(levels: np.ndarray) -> tuple[float, float] | None:  # type: ignore[type-arg]
    """The usual level of thin lines and of bold ones, if there are two kinds."""
    ranked = np.sort(levels)
    if len(ranked) < 2:
        return None
    lighter = np.arange(1, len(ranked))
    sums = np.cumsum(ranked)[:-1]
    apart = (ranked.sum() - sums) / lighter[::-1] - sums / lighter
    split = int((lighter * lighter[::-1] * apart**2).argmax()) + 1
    thin, bold = float(np.median(ranked[:split])), float(np.median(ranked[split:]))
    return (thin, bold) if bold - thin > np.log(_LEAST_RATIO) else None


def _even_out(levels: dict[Point, float]) -> dict[Point, float]:
    """Focus and light drift across a photo. Take out the drift, then let each line steady its own edges."""
    places, values = np.array(list(levels)), np.array(list(levels.values()))
    upright = places[:, 0] % 1 == 0
    near = (np.abs(places[:, None] - places[None]).max(axis=2) <= 2.5) & (upright[:, None] == upright[None])
    values = values - np.array([np.percentile(values[row], 25) for row in near])
    lines: dict[tuple[bool, float], list[int]] = defaultdict(list)
    for index, (r, c) in enumerate(places.tolist()):
        lines[r % 1 == 0, c if r % 1 == 0 else r].append(index)
    middles = {line: float(np.median(values[members])) for line, members in lines.items()}
    span = max(middles.values()) - min(middles.values())
    strays = np.concatenate([np.abs(values[members] - middles[line]) for line, members in lines.items()])
    if np.percentile(strays, 85) < span / 3:
        for line, members in lines.items():
            values[members] = middles[line]
    return dict(zip(levels, values.tolist(), strict=True))
