"""Which edges are bold. Bold is relative: heavier than the grid's other lines."""

from collections import Counter, defaultdict

import numpy as np

from ingest.geometry import Grid, Point, edge_ends, sides, touching
from ingest.model.board import Mark
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import Doubles, FlatGrid
from ingest.vision.reader.rulings import Edge
from ingest.vision.reader.tones import Tones

_HAIRLINE = 0.012  # added to every weight, so that faint and absent lines count as one kind
_NO_LINE = 0.0012
_FEW_ERASED, _FEW_DASHED = 0.25, 0.15  # of the edges
_LEAST_RATIO = 1.35  # of bold to thin


def read_borders(flat: FlatGrid, grid: Grid, tones: Tones, edges: list[Edge], found: Findings) -> None:
    cells_beside = Counter(side for cell in grid.cells for side in sides(cell))
    frame = [edge.weight for edge in edges if edge.weight is not None and cells_beside[edge.at] == 1]
    if (
        flat.lattice.ruling in ("dots", "none")
        and np.median([edge.unbroken for edge in edges]) < _HAIRLINE / 3
    ):
        # Here any line at all is a border, on the outline too unless a frame runs all round.
        framed = min(frame, default=0) > _HAIRLINE
        edges = [edge for edge in edges if cells_beside[edge.at] > framed]
        drawn = [edge for edge in edges if edge.unbroken > _HAIRLINE and edge.weight is not None]
        dashed = [edge for edge in edges if (edge.weight or 0) > _HAIRLINE / 3 and not edge.covered]
        if (
            tones.clean
            and not drawn
            and _FEW_DASHED * len(edges) < len(dashed) < (1 - _FEW_DASHED) * len(edges)
        ):
            drawn = dashed
        found.marks += [Mark(kind="border", at=edge.at) for edge in drawn]
        return
    inner = {edge.at: edge for edge in edges if edge.weight is not None and cells_beside[edge.at] == 2}
    levels = {at: float(np.log((edge.weight or 0) + _HAIRLINE)) for at, edge in inner.items()}
    has_gaps = tones.clean and any((edge.weight or 0) < _NO_LINE for edge in inner.values())
    on_paper = {
        at: edge
        for at, edge in inner.items()
        if has_gaps
        and not edge.covered
        and all(tones.ground[r + flat.margin, c + flat.margin] > 0.96 for r, c in touching(at))
    }
    unruled = _unruled(on_paper)
    levels = {at: level for at, level in levels.items() if at not in unruled}
    if tones.shadowed and levels:
        levels = _even_out(levels)
    leans = _leans(levels)
    if leans and not tones.shadowed and _only_uneven(flat, inner, leans, frame):
        # The lighter lines were only lost in print: the true thin and bold ones are among the rest.
        leans = _leans({at: levels[at] for at, lean in leans.items() if lean > 0})
        if leans and _only_uneven(flat, inner, leans, frame):
            leans = {}
    if len(unruled) > _FEW_ERASED * len(on_paper):
        # With no grid behind them, all lines are borders, and light ones are a second kind.
        dashed = np.median([inner[at].unbroken / (inner[at].weight or 1) for at in levels] or [1]) < 0.6
        thin = [at for at in levels if (leans[at] <= 0 if leans else dashed)]
        thin = thin if sum(at in on_paper for at in thin) > len(thin) / 2 else []
        found.marks += [Mark(kind="border", at=at, style="thin") for at in thin]
        leans = leans or ({} if dashed else dict.fromkeys(levels, 1.0))
    else:
        found.marks += [Mark(kind="erased", at=at) for at in unruled]
    for at, lean in leans.items():
        found.add_border(Mark(kind="border", at=at), lean)
    for edge in edges:
        if edge.weight is None and edge.covered and cells_beside[edge.at] == 2:
            # A line that is bold wherever it shows is so here too.
            along = [lean for at, lean in leans.items() if _line_of(at) == _line_of(edge.at)]
            found.marks += [Mark(kind="border", at=edge.at)] * (len(along) > 2 and min(along) > 0)
    if tones.clean and leans and not grid.holes:
        found.marks += _on_outline([edge for edge in edges if cells_beside[edge.at] == 1], inner, leans)
    if tones.clean:
        _read_half_borders(list(inner.values()), found)


def _on_outline(outline: list[Edge], inner: dict[Point, Edge], leans: dict[Point, float]) -> list[Mark]:
    """Where much of the outline is a thin line, its bold stretches are given borders."""
    thin, bold = (
        float(np.median([inner[at].weight or 0 for at, lean in leans.items() if (lean > 0) == heavy] or [0]))
        for heavy in (False, True)
    )
    drawn = [edge for edge in outline if (edge.weight or 0) > (thin + bold) / 2]
    plain = [edge for edge in outline if edge.weight is not None and 0 < edge.weight < 1.5 * thin]
    return [Mark(kind="border", at=edge.at) for edge in drawn] if len(plain) > len(outline) / 4 else []


def _unruled(edges: dict[Point, Edge]) -> set[Point]:
    """Those with no line at all. A whole hairline may only be lost in print."""
    bare = {at for at, edge in edges.items() if (edge.weight or 0) < _NO_LINE}
    partly_drawn = {_line_of(at) for at in edges if at not in bare}
    return bare if any(_line_of(at) in partly_drawn for at in bare) else set()


def _read_half_borders(edges: list[Edge], found: Findings) -> None:
    """Bold from a vertex to the middles of its edges: a given stretch of a loop that runs along the lines."""
    usual = float(np.percentile([edge.weight or 0 for edge in edges] or [0], 25))
    arms = defaultdict(list)
    for edge in edges:
        if max(edge.halves) > max(3 * usual, 0.05, 3 * min(edge.halves)) and not edge.covered:
            arms[edge_ends(edge.at)[edge.halves[1] > edge.halves[0]]].append(edge.at)
    for vertex, ends in arms.items():
        if len(ends) > 1:
            found.unsure = [reading for reading in found.unsure if reading.at not in ends]
            found.marks = [mark for mark in found.marks if not (mark.kind == "border" and mark.at in ends)]
            found.marks += [Mark(kind="path", points=(min(vertex, end), max(vertex, end))) for end in ends]


def bold_leans(weights: dict[Point, float]) -> dict[Point, float]:
    """For lines of these weights in cells: from -1 for a usual thin one to 1 for a usual bold one."""
    return _leans({at: float(np.log(weight + _HAIRLINE)) for at, weight in weights.items()})


def _leans(levels: dict[Point, float]) -> dict[Point, float]:
    """From -1 for a usual thin edge to 1 for a usual bold one; empty if all are of one kind."""
    kinds = _two_kinds(np.array(list(levels.values())))
    return (
        {at: (level - kinds[0]) / (kinds[1] - kinds[0]) * 2 - 1 for at, level in levels.items()}
        if kinds
        else {}
    )


def _only_uneven(
    flat: FlatGrid, edges: dict[Point, Edge], leans: dict[Point, float], outline: list[float]
) -> bool:
    """Whether the heavier lines are the same lines, with dashes or pixels that fell differently."""
    thin, bold = ([edges[at] for at, lean in leans.items() if (lean > 0) == heavy] for heavy in (False, True))
    frame = float(np.median(outline or [0]))
    light, heavy = (float(np.median([edge.unbroken for edge in kind])) for kind in (thin, bold))
    if heavy < 0.75 * np.median([edge.weight or 0 for edge in bold]) or heavy < min(0.3 * frame, 0.03):
        return True
    # Rounding to pixels widens or drops whole lines, at no regular spacing.
    whole = not {_line_of(edge.at) for edge in thin} & {_line_of(edge.at) for edge in bold}
    steps = [
        np.diff(
            [
                -0.5,
                *sorted({at for way, at in map(_line_of, (e.at for e in bold)) if way == upright}),
                end - 0.5,
            ]
        )
        for upright, end in ((False, flat.rows), (True, flat.cols))
    ]
    regular = all(len(set(gaps[:-1])) <= 1 and gaps[-1] <= gaps[0] and gaps[0] > 1 for gaps in steps)
    slight = (heavy - light) * flat.lattice.pitch < 1.25 or heavy < (0.65 if len(bold) > 20 else 0.45) * frame
    return bool(whole and not regular and slight)


def _line_of(at: Point) -> tuple[bool, float]:
    """Whether the edge is upright, and the lattice line that it is part of."""
    return (True, at[1]) if at[1] % 1 else (False, at[0])


def _two_kinds(levels: Doubles) -> tuple[float, float] | None:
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


def _without_slope(values: Doubles, places: Doubles) -> Doubles:
    levelled = values
    for _ in range(2):
        is_bold = levelled > np.mean(_two_kinds(levelled) or np.inf)
        terms = np.linalg.lstsq(np.c_[places, is_bold, np.ones(len(values))], values)[0]
        levelled = values - places @ terms[:-2]
    return levelled


def _separation(values: Doubles) -> float:
    """How far the two kinds lie apart, for how far an edge lies from its own."""
    kinds = _two_kinds(values)
    return (kinds[1] - kinds[0]) / (np.abs(values[:, None] - kinds).min(axis=1).mean() + 1e-6) if kinds else 0


def _even_out(levels: dict[Point, float]) -> dict[Point, float]:
    """Focus and light drift across a photo. Take out the drift, then let each line steady its own edges."""
    places, values = np.array(list(levels)), np.array(list(levels.values()))
    upright = places[:, 0] % 1 == 0
    near = (np.abs(places[:, None] - places[None]).max(axis=2) <= 2.5) & (upright[:, None] == upright[None])
    # Where most edges are borders, the thinnest near by may be one too. There a plane fits the drift better.
    local = values - np.array([np.percentile(values[row], 25) for row in near])
    values = max(local, _without_slope(values, np.c_[places, upright]), key=_separation)
    lines: dict[tuple[bool, float], list[int]] = defaultdict(list)
    for index, at in enumerate(levels):
        lines[_line_of(at)].append(index)
    middles = {line: float(np.median(values[members])) for line, members in lines.items()}
    span = max(middles.values()) - min(middles.values())
    strays = np.concatenate([np.abs(values[members] - middles[line]) for line, members in lines.items()])
    if np.percentile(strays, 85) < span / 3:
        for line, members in lines.items():
            values[members] = middles[line]
    return dict(zip(levels, values.tolist(), strict=True))
