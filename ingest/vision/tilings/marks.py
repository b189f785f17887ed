"""The marks on a tiling. Its lines are measured here, and what its tiles hold is read as squares' is."""

from dataclasses import dataclass
from itertools import pairwise, product

import cv2
import numpy as np

from ingest.geometry import Grid, Point
from ingest.model.board import Board, Mark, Tile
from ingest.model.document import Doubt
from ingest.model.doubts import UNREAD_MARGIN
from ingest.model.drawing import Drawing, Unsure
from ingest.pages.page import Page, Pixels
from ingest.pages.tones import grey_and_color
from ingest.vision.lattice import Lattice
from ingest.vision.reader.borders import bold_leans
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import Floats, Mask, flatten
from ingest.vision.reader.inside import read_inside
from ingest.vision.reader.strokes import across
from ingest.vision.tilings.faces import Contour, Points, area_of
from ingest.vision.tilings.tiles import Tiles

_CELL = 56  # pixels of a tile, set in a square
_INK = 0.25
_IRREGULAR = Doubt(
    code="grid-outline", message="The cells are of no regular tiling, so some may be joined or split."
)
_STRAY = "There is ink beside the grid that could not be read as a clue."


@dataclass(frozen=True)
class _Side:
    ends: tuple[Point, Point]
    tiles: list[int]
    weight: float | None  # in cells; None beside a black tile
    half: float  # of its width, in pixels


def _place(point: Points) -> Point:
    return round(float(point[1]), 3) + 0.0, round(float(point[0]), 3) + 0.0


def _pixels(tiles: Tiles, *places: Point) -> list[tuple[int, int]]:
    return [(x, y) for x, y in np.rint(tiles.on_page(np.array(places)[:, ::-1])).astype(int).tolist()]


def read_marks(page: Page, tiles: Tiles, others: list[Contour]) -> Drawing:
    """`others` are the outlines of the page's other grids."""
    picture = page.pixels[..., None].repeat(3, axis=2) if page.color is None else page.color.copy()
    owners = np.zeros(page.pixels.shape, np.int32)
    for number, corners in enumerate(tiles.outlines, 1):
        cv2.fillConvexPoly(owners, np.rint(tiles.on_page(corners)).astype(np.int32), (number,))
    colors = np.array(
        [
            np.percentile(picture[::4, ::4], 90, axis=(0, 1)),
            *(_filling(picture, tiles, c) for c in tiles.outlines),
        ]
    )
    blank = colors.astype(np.uint8)[owners]
    ground, grey = (cv2.cvtColor(image, cv2.COLOR_RGB2GRAY).astype(np.float32) for image in (blank, picture))
    ink = np.asarray(np.abs(ground - grey) / np.maximum(ground, 255 - ground), np.float32)
    centres = [_place(corners.mean(axis=0)) for corners in tiles.outlines]
    sides = _sides(tiles, ink, colors[1:].max(axis=1) < 90)

    found, lined = Findings(), np.zeros(ink.shape, np.uint8)
    for side in sides:
        cv2.line(lined, *_pixels(tiles, *side.ends), (1,), round(2 * side.half) + 3)
    _cover_dots(tiles, ink, sides, lined)
    _read_borders(sides, found)
    _read_lines(tiles, ink, sides, centres, lined, found)
    theirs = np.zeros_like(lined)
    for outline, width in product(others, (-1, 9)):
        cv2.drawContours(theirs, [outline], 0, (1,), width)
    rest = ((ink > _INK) & (lined == 0) & (theirs == 0)).view(np.uint8)
    bare = np.where(lined[..., None] > 0, blank, picture)
    cuts = [
        (at, _cut(bare, tiles, corners, color))
        for at, corners, color in zip(centres, tiles.outlines, colors[1:], strict=True)
    ]
    cuts += _beyond(bare, tiles, rest & (owners == 0), owners > 0, colors[0], found)
    _read_cuts(cuts, found)
    board = Board(
        grid=tiles.name,
        cells=tuple(
            sorted(
                (Tile(at=at, corners=_clockwise(c)) for at, c in zip(centres, tiles.outlines, strict=True)),
                key=lambda t: t.at,
            )
        ),
        marks=tuple(found.marks),
        ignored=tuple(found.ignored),
    )
    if tiles.name == "irregular":
        found.doubts.append(_IRREGULAR)
    return Drawing(board, tuple(found.unsure), tuple(found.doubts))


def _clockwise(corners: Points) -> tuple[Point, ...]:
    offsets = corners - corners.mean(axis=0)
    return tuple(
        map(_place, corners[np.argsort(np.arctan2(offsets[:, 0], -offsets[:, 1] + 1e-6) % (2 * np.pi))])
    )


def _filling(picture: Pixels, tiles: Tiles, corners: Points) -> Points:
    """A tile's colour toward its corners, which no clue reaches."""
    centre = corners.mean(axis=0)
    places = np.concatenate([centre + (corners - centre) * share for share in (0.68, 0.72, 0.76, 0.8)])
    xs, ys = np.clip(np.rint(tiles.on_page(places)).astype(int), 0, np.array(picture.shape[1::-1]) - 1).T
    samples = picture[ys, xs].astype(float)
    alike = (np.abs(samples[:, None] - samples[None]).max(axis=2) < 12).sum(axis=1)
    return np.asarray(samples[(alike + samples.sum(axis=1) / 1000).argmax()])


def _sides(tiles: Tiles, ink: Floats, black: Mask) -> list[_Side]:
    vertices = np.unique(np.concatenate(tiles.outlines).round(3), axis=0)
    beside: dict[tuple[Point, Point], list[int]] = {}
    for number, corners in enumerate(tiles.outlines):
        for start, end in pairwise([*corners, corners[0]]):
            # Another tile's corner may lie on this side, as in a wall of bricks.
            near, far = (np.hypot(*(vertices - point).T) for point in (start, end))
            on = near + far < np.hypot(*(end - start)) + 0.004
            for a, b in pairwise(map(_place, vertices[on][near[on].argsort()])):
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
        _Side(
            pair,
            owners,
            None if black[owners].any() else float(weight),
            max(half, 0.03 * tiles.pitch * black[owners].any()),
        )
        for (pair, owners), weight, half in zip(beside.items(), weights, halves.tolist(), strict=True)
    ]


def _between(kind: str, a: Point, b: Point) -> Mark:
    return Mark(kind=kind, at=(round((a[0] + b[0]) / 2, 3), round((a[1] + b[1]) / 2, 3)), points=(a, b))


def _read_borders(sides: list[_Side], found: Findings) -> None:
    inner = [side for side in sides if len(side.tiles) == 2 and side.weight is not None]
    borders = {_between("border", *side.ends): side.weight or 0 for side in inner}
    leans = bold_leans({border.spot: weight for border, weight in borders.items()})
    frame = np.median([side.weight for side in sides if len(side.tiles) == 1 and side.weight] or [0])
    bold = [weight for border, weight in borders.items() if leans.get(border.spot, 0) > 0]
    if bold and np.median(bold) > 0.45 * frame:  # or else the dashes only fall differently
        for border in borders:
            found.add_border(border, leans[border.spot])


def _cover_dots(tiles: Tiles, ink: Floats, sides: list[_Side], lined: Pixels) -> None:
    """A dot on every vertex is part of the grid."""
    vertices = _pixels(tiles, *{end for side in sides for end in side.ends})
    rays = np.array([(np.sin(angle), np.cos(angle)) for angle in np.arange(12) * np.pi / 6 + 0.26])
    reach = max(round(0.15 * tiles.pitch), 3)
    ends = np.array(vertices)[:, None, None, ::-1] + rays[:, None] * [[0], [reach]]
    inked = across(ink, ends.reshape(-1, 2, 2), 0, reach + 1)[..., 0] > 0.4
    radius = float(np.median(np.logical_and.accumulate(inked, axis=1).sum(axis=1)))
    for vertex in vertices:
        cv2.circle(lined, vertex, round(radius) + 3, (1,), -1)


def _read_lines(
    tiles: Tiles, ink: Floats, sides: list[_Side], centres: list[Point], lined: Pixels, found: Findings
) -> None:
    """From centre to centre, or only from a centre to a side."""
    spokes = [(centres[tile], _between("line", *side.ends).spot) for side in sides for tile in side.tiles]
    ends = tiles.on_page(np.array(spokes)[..., ::-1])[..., ::-1]
    reach = max(round(0.12 * tiles.pitch), 4)
    sections = across(ink, ends[:, :1] + np.diff(ends, axis=1) * [[0.15], [0.95]], reach, 24)
    middle = sections[..., reach - 2 : reach + 3].max(axis=2).min(axis=1)
    steady = sections[:, 8:].min(axis=1)
    drawn = (middle > _INK) & (steady[:, [0, -1]].max(axis=1) < 0.1)
    by_side: dict[Point, list[Point]] = {}
    for index in np.flatnonzero(drawn).tolist():
        by_side.setdefault(spokes[index][1], []).append(spokes[index][0])
        cv2.line(lined, *_pixels(tiles, *spokes[index]), (1,), int((steady[index] > 0.1).sum()) + 5)
    for at, starts in by_side.items():
        found.add(
            _between("line", *sorted(starts)) if len(starts) == 2 else Mark(kind="path", points=(*starts, at))
        )


def _cut(picture: Pixels, tiles: Tiles, corners: Points, color: Points) -> Pixels:
    """The tile in the middle of a square of its own colour."""
    scale = _CELL / (1.075 * np.sqrt(area_of(corners)))
    linear = tiles.to_page[:2] / scale
    shift = tiles.on_page(corners.mean(axis=0)) - np.array([_CELL, _CELL]) / 2 @ linear
    shrink = max(int(tiles.pitch / scale + 0.5), 1)  # sampling alone would step over hairlines
    view = np.c_[linear.T / shrink, shift]
    fine = cv2.warpAffine(
        picture,
        view,
        (_CELL * shrink,) * 2,
        None,
        cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP,
        cv2.BORDER_REPLICATE,
    )
    square = cv2.resize(fine, (_CELL, _CELL), interpolation=cv2.INTER_AREA)
    own = np.zeros((_CELL, _CELL), np.uint8)
    inset = (corners - corners.mean(axis=0)) * scale * 0.95 + _CELL / 2
    cv2.fillConvexPoly(own, np.rint(inset).astype(np.int32), (1,))
    return np.asarray(np.where(own[..., None] > 0, square, color), np.uint8)


def _beyond(
    picture: Pixels, tiles: Tiles, rest: Pixels, tiled: Mask, paper: Points, found: Findings
) -> list[tuple[Point, Pixels]]:
    """Outside clues stand where the next tiles would. Any other ink close by is a doubt."""
    distances = cv2.distanceTransform((~tiled).view(np.uint8), cv2.DIST_L2, 3) / tiles.pitch
    joined = cv2.morphologyEx(rest, cv2.MORPH_CLOSE, np.ones((1, round(0.2 * tiles.pitch) + 1), np.uint8))
    centres = np.array([corners.mean(axis=0) for corners in tiles.beyond]).reshape(-1, 2)
    cuts = {}
    for blot in cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(blot)
        gaps = distances[y : y + height, x : x + width]
        is_rule = height < 0.08 * tiles.pitch and gaps.min() > 0.15
        if is_rule or gaps.min() > 1.3 or gaps.max() < 0.13 or max(width, height) < 0.14 * tiles.pitch:
            continue
        place = (np.array([x + width / 2, y + height / 2]) - tiles.to_page[2]) @ np.linalg.inv(
            tiles.to_page[:2]
        )
        off = np.hypot(*(centres - place).T)
        if len(off) and off.min() < 0.15 and gaps.min() < 0.5 and max(width, height) < 0.9 * tiles.pitch:
            cuts[_place(centres[off.argmin()])] = _cut(picture, tiles, tiles.beyond[off.argmin()], paper)
        elif not found.doubts:
            found.doubts.append(Doubt(code=UNREAD_MARGIN, message=_STRAY, at=_place(place)))
    return list(cuts.items())


def _read_cuts(cuts: list[tuple[Point, Pixels]], found: Findings) -> None:
    """The squares that hold anything are set in a row, with paper between them, and read as a grid."""
    paper = max(int(square.max()) for _, square in cuts)
    cuts = [(at, square) for at, square in cuts if square.min() < 0.9 * paper]
    if not cuts:
        return
    color = np.full((3 * _CELL, (2 * len(cuts) + 3) * _CELL, 3), paper, np.uint8)
    for number, (_, square) in enumerate(cuts):
        color[_CELL : 2 * _CELL, (2 * number + 2) * _CELL : (2 * number + 3) * _CELL] = square
    ys, xs = np.indices((2, 2 * len(cuts) + 2)) * _CELL + _CELL
    lattice = Lattice(np.stack([xs, ys], axis=2).astype(np.float32), "none")
    grey, tinted = grey_and_color(color)
    row, _ = read_inside(flatten(grey, lattice, color=tinted), Grid(1, lattice.cols))

    def at(place: Point) -> Point:
        return cuts[min(max(round((place[1] - 1) / 2), 0), len(cuts) - 1)][0]

    def moved(mark: Mark | None) -> Mark | None:
        if mark and (mark.kind in ("line", "path", "cage") or mark.spot[0] % 1 or mark.spot[1] % 1):
            return Mark(kind="unknown", at=at(mark.spot))
        return mark and mark.but(at=at(mark.spot), slot=None, style="small" if mark.slot else mark.style)

    marks = [mark for mark in row.marks if mark.kind not in ("border", "erased")]
    found.marks += filter(None, map(moved, marks))
    found.ignored += filter(None, map(moved, row.ignored))
    for reading in row.unsure:
        if not any(mark and mark.kind == "border" for mark in (reading.mark, *reading.runners_up)):
            found.unsure.append(
                Unsure(
                    at(reading.at),
                    moved(reading.mark),
                    reading.confidence,
                    tuple(map(moved, reading.runners_up)),
                )
            )
