"""The lines of a tiling: its borders, the dots on its vertices, and loops through its tiles."""

from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from ingest.geometry import Point
from ingest.model.board import Mark
from ingest.pages.page import Pixels
from ingest.vision.reader.borders import bold_leans
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import Floats, Mask
from ingest.vision.reader.strokes import across
from ingest.vision.tilings.faces import Points
from ingest.vision.tilings.tiles import Tiles

INK = 0.25


@dataclass(frozen=True)
class Side:
    ends: tuple[Point, Point]
    tiles: list[int]
    weight: float | None  # in cells; None beside a black tile
    half: float  # of its width, in pixels
    ink: float  # as `weight`, but beside a black tile too: there, what shows on the other side


def place_of(point: Points) -> Point:
    return round(float(point[1]), 3) + 0.0, round(float(point[0]), 3) + 0.0


def pixels_of(tiles: Tiles, *places: Point) -> list[tuple[int, int]]:
    return [(x, y) for x, y in np.rint(tiles.on_page(np.array(places)[:, ::-1])).astype(int).tolist()]


def measure_sides(tiles: Tiles, ink: Floats, black: Mask) -> list[Side]:
    vertices = np.unique(np.concatenate(tiles.outlines).round(3), axis=0)
    beside: dict[tuple[Point, Point], list[int]] = {}
    for number, corners in enumerate(tiles.outlines):
        for start, end in pairwise([*corners, corners[0]]):
            # Another tile's corner may lie on this side, as in a wall of bricks.
            near, far = (np.hypot(*(vertices - point).T) for point in (start, end))
            on = near + far < np.hypot(*(end - start)) + 0.004
            for a, b in pairwise(map(place_of, vertices[on][near[on].argsort()])):
                beside.setdefault((min(a, b), max(a, b)), []).append(number)
    ends = tiles.on_page(np.array(list(beside))[..., ::-1])[..., ::-1]
    reach = max(round(0.085 * tiles.pitch), 3)
    sections = across(ink, ends[:, :1] + np.diff(ends, axis=1) * [[0.25], [0.75]], reach, 24)
    # From the middle outwards, so that a clue close by adds nothing.
    inked = (sections > 0.12) | (np.abs(np.arange(-reach, reach + 1)) <= 1 + reach // 4)
    runs = [
        np.logical_and.accumulate(half, axis=2) for half in (inked[..., reach::-1], inked[..., reach + 1 :])
    ]
    own = np.concatenate([runs[0][..., ::-1], runs[1]], axis=2) & (sections > 0.12)
    widths = (sections * own).sum(axis=2)
    weights = np.minimum(widths, 1.3 * np.percentile(widths, 70, axis=1)[:, None]).mean(axis=1) / tiles.pitch
    halves = np.percentile((own * np.abs(np.arange(-reach, reach + 1))).max(axis=2), 70, axis=1)
    return [
        Side(
            pair,
            owners,
            None if black[owners].any() else float(weight),
            max(half, 0.03 * tiles.pitch * black[owners].any()),
            float(weight),
        )
        for (pair, owners), weight, half in zip(beside.items(), weights, halves.tolist(), strict=True)
    ]


def _between(kind: str, a: Point, b: Point) -> Mark:
    return Mark(kind=kind, at=(round((a[0] + b[0]) / 2, 3), round((a[1] + b[1]) / 2, 3)), points=(a, b))


def read_bold_sides(sides: list[Side], found: Findings) -> None:
    inner = [side for side in sides if len(side.tiles) == 2 and side.weight is not None]
    borders = {_between("border", *side.ends): side.weight or 0 for side in inner}
    leans = bold_leans({border.spot: weight for border, weight in borders.items()})
    frame = np.median([side.weight for side in sides if len(side.tiles) == 1 and side.weight] or [0])
    bold = [weight for border, weight in borders.items() if leans.get(border.spot, 0) > 0]
    if bold and np.median(bold) > 0.45 * frame:  # or else the dashes only fall differently
        for border in borders:
            found.add_border(border, leans[border.spot])


def cover_dots(tiles: Tiles, ink: Floats, sides: list[Side], lined: Pixels) -> None:
    """A dot on every vertex is part of the grid."""
    vertices = pixels_of(tiles, *{end for side in sides for end in side.ends})
    rays = np.array([(np.sin(angle), np.cos(angle)) for angle in np.arange(12) * np.pi / 6 + 0.26])
    reach = max(round(0.15 * tiles.pitch), 3)
    ends = np.array(vertices)[:, None, None, ::-1] + rays[:, None] * [[0], [reach]]
    inked = across(ink, ends.reshape(-1, 2, 2), 0, reach + 1)[..., 0] > 0.4
    radius = float(np.median(np.logical_and.accumulate(inked, axis=1).sum(axis=1)))
    for vertex in vertices:
        cv2.circle(lined, vertex, round(radius) + 3, (1,), -1)


def read_loops(
    tiles: Tiles, ink: Floats, sides: list[Side], centres: list[Point], lined: Pixels, found: Findings
) -> None:
    """From centre to centre, or only from a centre to a side."""
    spokes = [(centres[tile], _between("line", *side.ends).spot) for side in sides for tile in side.tiles]
    ends = tiles.on_page(np.array(spokes)[..., ::-1])[..., ::-1]
    reach = max(round(0.12 * tiles.pitch), 4)
    sections = across(ink, ends[:, :1] + np.diff(ends, axis=1) * [[0.15], [0.95]], reach, 24)
    middle = sections[..., reach - 2 : reach + 3].max(axis=2).min(axis=1)
    steady = sections[:, 8:].min(axis=1)
    drawn = (middle > INK) & (steady[:, [0, -1]].max(axis=1) < 0.1)
    by_side: dict[Point, list[Point]] = {}
    for index in np.flatnonzero(drawn).tolist():
        by_side.setdefault(spokes[index][1], []).append(spokes[index][0])
        start, end = pixels_of(tiles, *spokes[index])
        cv2.line(lined, start, end, (1,), int((steady[index] > 0.1).sum()) + 5)
    for at, starts in by_side.items():
        found.add(
            _between("line", *sorted(starts)) if len(starts) == 2 else Mark(kind="path", points=(*starts, at))
        )
