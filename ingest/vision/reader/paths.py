"""What strokes make: thermometers, arrows, loops and diagonals."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, pairwise, product
from math import dist

import cv2
import numpy as np

from ingest.geometry import Point, between, cell_at
from ingest.model.board import Mark
from ingest.vision.reader.circles import Circle
from ingest.vision.reader.flat import FlatGrid, Floats
from ingest.vision.reader.strokes import Stroke, across

Step = tuple[Point, Point]
Links = dict[Point, dict[Point, Stroke]]

_SMALLEST_BULB, _SMALLEST_RING = 0.27, 0.27  # radii
_ROUND = np.array([(np.sin(angle), np.cos(angle)) for angle in (np.arange(16) + 0.5) * np.pi / 8])
_MOST_TIPS = 32


@dataclass
class FoundPaths:
    marks: list[Mark] = field(default_factory=list)
    claimed: set[Point] = field(default_factory=set)  # the circles here are bulbs and arrows' rings
    knobs: dict[Point, tuple[float, Stroke]] = field(default_factory=dict)  # discs in a stroke's own ink
    spikes: dict[Point, Stroke] = field(default_factory=dict)  # sharp bends, whose corners stick out
    heads: dict[Step, tuple[float, Stroke]] = field(default_factory=dict)  # how far each tip passes a centre

    def paint(self, flat: FlatGrid, layer: Floats, chosen: set[Stroke]) -> None:
        """Add the bulbs and heads of the chosen strokes to a layer of ink."""
        for at, (radius, stroke) in self.knobs.items():
            if stroke in chosen:
                cv2.circle(layer, flat.pixel(at)[::-1], round(radius + 1 + flat.blur), (stroke.ink,), -1)
        for at, stroke in self.spikes.items():
            if stroke in chosen:
                cv2.circle(layer, flat.pixel(at)[::-1], round(2.7 * stroke.half + 2), (stroke.ink,), -1)
        for (a, b), (tip, stroke) in self.heads.items():
            if stroke in chosen:
                ahead = np.subtract(b, a) / dist(a, b)
                aside = ahead[::-1] * (1, -1)
                wedge = (
                    (0.13, 0.08),
                    (-0.2, 0.38),
                    (-0.45, 0.28),
                    (-0.45, -0.28),
                    (-0.2, -0.38),
                    (0.13, -0.08),
                )
                corners = [flat.pixel(tuple(b + (tip + x) * ahead + y * aside))[::-1] for x, y in wedge]
                cv2.fillConvexPoly(layer, np.array(corners), (stroke.ink,))


def read_paths(flat: FlatGrid, raw: Floats, strokes: list[Stroke], circles: list[Circle]) -> FoundPaths:
    """`raw` is all the ink of the grid."""
    paths = FoundPaths()
    links: Links = defaultdict(dict)
    for stroke in strokes:
        if stroke.is_step and not stroke.double:
            links[stroke.a][stroke.b] = links[stroke.b][stroke.a] = stroke
    by_place = {circle.at: circle for circle in circles}
    for at, onward in links.items():
        stroke = max(onward.values(), key=lambda one: one.half)
        circle = by_place.get(at)
        is_other = circle is not None and (circle.has_rim or circle.fill < 1 - stroke.ink - 0.2)  # a pearl
        if stroke.is_pale and not is_other and (radius := _knob(flat, raw, at, stroke)):
            paths.knobs[at] = radius, stroke
        if stroke.is_pale and any(dist(a, b) == 1 for a, b in combinations(onward, 2)):
            paths.spikes[at] = stroke
    rings = {c.at for c in circles if c.color == "white" and c.radius > _SMALLEST_RING * flat.size}
    paths.heads = _heads(flat, raw, links, rings, {*by_place, *paths.knobs})

    bulbs = {at for at, (radius, _) in paths.knobs.items() if radius > _SMALLEST_BULB * flat.size}
    traced = [("thermometer", points) for bulb in sorted(bulbs) for points in _branches(links, bulb, bulbs)]
    for head in paths.heads:
        points = _shaft(links, head, rings, set(paths.heads))
        traced.append(("arrow" if points[0] in rings else "arrow-without-ring", points))
    for style, points in traced:
        color = links[points[0]][points[1]].color
        paths.marks.append(Mark(kind="path", points=points, style=style, color=_unless_gray(color)))
    paths.claimed = {points[0] for style, points in traced if style != "arrow-without-ring"} | {*paths.knobs}
    for at, (_, stroke) in paths.knobs.items():
        if at not in bulbs:
            paths.marks.append(Mark(kind="symbol", at=at, shape="circle", color=stroke.color or "gray"))
    used = {links[a][b] for _, points in traced for a, b in pairwise(points)}
    paths.marks += _plain([stroke for stroke in strokes if stroke not in used])
    return paths


def _unless_gray(color: str | None) -> str | None:
    return None if color == "gray" else color


def _plain(strokes: list[Stroke]) -> Iterator[Mark]:
    crossed = compasses(strokes)
    yield from (Mark(kind="symbol", at=cell, shape="compass") for cell in sorted(crossed))
    for stroke in strokes:
        middle = between(stroke.a, stroke.b)
        if stroke.is_step and not all(stroke.way):
            yield from [Mark(kind="line", at=middle, color=stroke.color)] * (1 + stroke.double)
        elif not (stroke.is_diagonal and middle in crossed):
            points = min(stroke.a, stroke.b), max(stroke.a, stroke.b)
            yield Mark(kind="path", points=points, color=stroke.color, style=stroke.style)


def compasses(strokes: list[Stroke]) -> set[Point]:
    """Cells with both diagonals, unless that is only where two long ones cross."""
    ways: dict[Point, set[Point]] = defaultdict(set)
    for stroke in strokes:
        if stroke.is_diagonal and not stroke.style:
            ways[cell_at(between(stroke.a, stroke.b))].add(stroke.way)
    crossed = {cell for cell, own in ways.items() if len(own) == 2}
    return crossed if 2 * len(crossed) > len(ways) else set()


def _knob(flat: FlatGrid, raw: Floats, at: Point, stroke: Stroke) -> float:
    """The radius in pixels of a disc here that is wider than the stroke; 0 if there is none."""
    centre = np.array(flat.pixel(at), float)
    radii = np.arange(flat.px(0.5))
    rays = across(raw, centre + _ROUND[:, None] * radii[[0, -1], None], 0, len(radii))[..., 0]
    reaches = np.logical_and.accumulate(rays > 0.6 * stroke.ink, axis=1).sum(axis=1)
    shortest, radius = np.percentile(reaches, [0, 35])
    own = np.abs(rays[:, int(stroke.half) : int(shortest)] - stroke.ink) < 0.1
    is_disc = shortest > max(1.25 * stroke.half + 1, 0.8 * radius, 0.1 * flat.size)
    return float(radius) if is_disc and own.mean() > 0.3 else 0


def _heads(
    flat: FlatGrid, raw: Floats, links: Links, rings: set[Point], circled: set[Point]
) -> dict[Step, tuple[float, Stroke]]:
    """A clue on a line has strokes like barbs too, but in its own ink, and with more to it."""
    from_rings = _distances(links, rings)
    heads = {}
    for b, onward in links.items():
        if b in circled or not (len(onward) == 1 or b in from_rings):
            continue
        for a, stroke in onward.items():
            if stroke.half < 0.1 * flat.size and (stroke.is_pale or len(onward) == 1):
                # A shaft that a branch leaves squarely would pass for the barbs of a tip beyond it.
                is_fork = sum(not np.dot(np.subtract(o, b), np.subtract(a, b)) for o in onward) == 2
                merit, tip = _barbs(flat, raw, a, b, stroke, 0.01 if is_fork else 0.33)
                if merit > (0.3 if b in from_rings and len(onward) == 1 and stroke.is_pale else 0.7):
                    heads[a, b] = tip, stroke
                elif b in from_rings and len(onward) == 1 and _ends_in_a_knot(flat, raw, a, b, stroke):
                    heads[a, b] = 0.0, stroke
    # Where lines from rings end in heads, one that ends under a digit does too.
    ends = [
        (*onward, b) for b, onward in links.items() if len(onward) == 1 and b in from_rings.keys() - rings
    ]
    if 2 * sum(end in heads for end in ends) >= len(ends):
        heads = {(a, b): (0.0, links[a][b]) for a, b in ends if b not in circled} | heads
    return heads


def _ends_in_a_knot(flat: FlatGrid, raw: Floats, a: Point, b: Point, stroke: Stroke) -> bool:
    """A solid head, too small to show barbs: the shaft swells alike on both sides, and that is all."""
    ahead, reach = np.subtract(b, a) / dist(a, b), flat.px(0.25)
    ends = np.array(flat.pixel(b)) + np.outer((-0.3, 0.35), ahead) * flat.size
    inked = across(raw, ends[None], reach, flat.px(0.65))[0] > 0.5 * stroke.ink
    sides = inked[:, :reach].sum(axis=1), inked[:, reach + 1 :].sum(axis=1)
    is_alone = not (inked[:, :3].any() or inked[:, -3:].any()) and np.abs(sides[0] - sides[1]).max() <= 3
    return bool(is_alone and np.minimum(*sides).max() >= stroke.half + 2)


def _barbs(
    flat: FlatGrid, raw: Floats, a: Point, b: Point, stroke: Stroke, farthest: float
) -> tuple[float, float]:
    """The share of the likeliest pair of barbs that is in the stroke's own ink, and where their tip is."""
    ahead = np.subtract(b, a) / dist(a, b)
    aside, centre = ahead[::-1] * (1, -1), np.array(flat.pixel(b))
    tips, angles = np.arange(-0.3, farthest, 0.03), np.radians([20, 28, 36, 45])
    clear = (stroke.half + 2) / flat.size
    ways = np.array([side * aside - ahead / np.tan(angle) for angle, side in product(angles, (-1, 1))])
    ends = tips[:, None, None, None] * ahead + ways[:, None] * np.array([[clear], [clear + 0.045]])
    barbs = across(raw, centre + ends.reshape(-1, 2, 2) * flat.size, 0, 4).reshape(len(tips), len(angles), -1)
    own = (np.abs(barbs - 0.9 * stroke.ink) < 0.3 * stroke.ink).mean(axis=2)
    merits = np.where(barbs.min(axis=2) > 0.5 * stroke.ink, own, 0).max(axis=1)
    # The shaft runs up to its tip, and a dark one has nothing beyond it.
    shaft = across(raw, centre + np.outer(tips[[0, -1]], ahead)[None] * flat.size, 1, len(tips))[0].max(
        axis=1
    )
    reached = np.logical_and.accumulate(np.r_[True, True, shaft[:-2] > 0.5 * stroke.ink])
    best = int((merits * reached + tips / 100).argmax())
    if not stroke.is_pale:
        rest = np.indices((9, 9)).reshape(2, -1).T / 8 - 0.5
        along, off = rest @ ahead - tips[best], np.abs(rest @ aside)
        beyond = (np.abs(rest).max(axis=1) < 0.4) & (off > 0.13 - along) & (along > -0.3)
        if (raw[tuple(np.rint(centre + rest[beyond] * flat.size).astype(int).T)] > 0.5).any():
            return 0, 0
    return float(merits[best] * reached[best]), float(tips[best])


def _distances(links: Links, starts: set[Point]) -> dict[Point, int]:
    distances = dict.fromkeys(sorted(starts & links.keys()), 0)
    queue = list(distances)
    for at in queue:
        for other in links[at].keys() - distances.keys():
            distances[other] = distances[at] + 1
            queue.append(other)
    return distances


def _straight_on(before: Point, at: Point) -> Point:
    return 2 * at[0] - before[0], 2 * at[1] - before[1]


def _branches(links: Links, bulb: Point, bulbs: set[Point]) -> list[tuple[Point, ...]]:
    """A path to each tip. Two that cross go straight on, and a branch that ends in a bulb is that bulb's."""
    growing: list[tuple[Point, ...]] = [(bulb, first) for first in links[bulb]]
    done: list[tuple[Point, ...]] = []
    while growing and len(done) < _MOST_TIPS:
        path = growing.pop()
        onward = [at for at in links[path[-1]] if at != path[-2] and path[-1] not in path[:-1]]
        is_crossing = len(onward) == 3 and all(_straight_on(at, path[-1]) in links[path[-1]] for at in onward)
        if path[-1] in bulbs or not onward:
            done.append(path)
        else:
            growing += [(*path, at) for at in ([_straight_on(*path[-2:])] if is_crossing else onward)]
    return sorted([path for path in done if path[-1] not in bulbs] or done)


def _shaft(links: Links, head: Step, rings: set[Point], heads: set[Step]) -> tuple[Point, ...]:
    """Back from the head: straight on where shafts cross, and else by the shortest way to a ring."""
    distances = _distances(links, rings)
    path = [head[1], head[0]]
    while path[-1] not in rings:
        at = path[-1]
        onward = [o for o in links[at] if o not in path and (o, at) not in heads and (at, o) not in heads]
        if not onward:
            break
        straight = _straight_on(path[-2], at)
        crosses = len(onward) > 2 and straight in onward
        path.append(straight if crosses else min(onward, key=lambda o: (distances.get(o, 0), o != straight)))
    return tuple(path[::-1])
