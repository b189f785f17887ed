"""The marks on a tiling. What its tiles hold is read as a square grid's cells are."""

from itertools import product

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
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import Mask, flatten
from ingest.vision.reader.inside import read_inside
from ingest.vision.tilings.faces import Contour, Points, area_of
from ingest.vision.tilings.sides import (
    INK,
    Side,
    cover_dots,
    measure_sides,
    pixels_of,
    place_of,
    read_bold_sides,
    read_loops,
)
from ingest.vision.tilings.tiles import Tiles

_CELL = 56  # pixels of a tile, set in a square
_IRREGULAR = Doubt(
    code="grid-outline", message="The cells are of no regular tiling, so some may be joined or split."
)
_STRAY = "There is ink beside the grid that could not be read as a clue."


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
    centres = [place_of(corners.mean(axis=0)) for corners in tiles.outlines]
    sides = measure_sides(tiles, ink, colors[1:].max(axis=1) < 90)

    found, lined = Findings(), np.zeros_like(page.pixels)
    for side in sides:
        cv2.polylines(lined, [np.array(pixels_of(tiles, *side.ends))], False, (1,), round(2 * side.half) + 3)
    cover_dots(tiles, ink, sides, lined)
    read_bold_sides(sides, found)
    read_loops(tiles, ink, sides, centres, lined, found)
    theirs = np.zeros_like(lined)
    for outline, width in product(others, (-1, 9)):
        cv2.drawContours(theirs, [outline], 0, (1,), width)
    rest = ((ink > INK) & (lined == 0) & (theirs == 0)).view(np.uint8)
    bare = np.where(lined[..., None] > 0, blank, picture)
    cuts = [
        (at, _cut(bare, tiles, corners, color))
        for at, corners, color in zip(centres, tiles.outlines, colors[1:], strict=True)
    ]
    cuts += _beyond(bare, tiles, rest & (owners == 0), owners > 0, colors[0], found)
    _read_cuts(cuts, found)
    gaps = _gaps(sides, centres, found)
    board = Board(
        grid=tiles.name,
        cells=tuple(
            sorted(
                (
                    Tile(at=at, corners=_clockwise(c))
                    for at, c in zip(centres, tiles.outlines, strict=True)
                    if at not in gaps
                ),
                key=lambda t: t.at,
            )
        ),
        marks=tuple(found.marks),
        ignored=tuple(found.ignored),
    )
    if tiles.name == "irregular":
        found.doubts.append(_IRREGULAR)
    return Drawing(board, tuple(found.unsure), tuple(found.doubts))


def _gaps(sides: list[Side], centres: list[Point], found: Findings) -> set[Point]:
    """Black tiles with the grid's outline round them, in a grid with nothing else shaded or bold."""
    shades = [mark for mark in found.marks if mark.kind == "shade"]
    black = {mark.spot for mark in shades}
    used = {mark.spot for mark in found.marks if mark.kind != "shade"}
    if not black or black & used or any(m.kind == "border" or m.color == "gray" for m in found.marks):
        return set()
    frame = [side.weight for side in sides if len(side.tiles) == 1 and side.weight]
    rims = [s.ink for s in sides if len(s.tiles) == 2 and sum(centres[n] in black for n in s.tiles) == 1]
    if any(mark.color != "black" for mark in shades) or np.median(rims or [0]) <= 0.4 * np.median(
        frame or [1]
    ):
        return set()
    found.marks = [mark for mark in found.marks if mark.kind != "shade"]
    found.ignored += shades
    return black


def _clockwise(corners: Points) -> tuple[Point, ...]:
    """From the corner at which a link starts, so that both give one fingerprint."""
    offsets = corners - corners.mean(axis=0)
    ring = list(map(place_of, corners[np.argsort(np.arctan2(offsets[:, 1], offsets[:, 0]))]))
    if len(ring) == 6:
        first = ring.index(max(ring, key=lambda corner: corner[::-1]))
    elif len(ring) == 3:
        first = int(np.abs(np.array(ring)[:, 0] - corners[:, 1].mean()).argmax())
    else:
        first = ring.index(min(ring))
    return *ring[first:], *ring[:first]


def _filling(picture: Pixels, tiles: Tiles, corners: Points) -> Points:
    """A tile's colour toward its corners, which no clue reaches."""
    centre = corners.mean(axis=0)
    places = np.concatenate([centre + (corners - centre) * share for share in (0.68, 0.72, 0.76, 0.8)])
    xs, ys = np.clip(np.rint(tiles.on_page(places)).astype(int), 0, np.array(picture.shape[1::-1]) - 1).T
    samples = picture[ys, xs].astype(float)
    alike = (np.abs(samples[:, None] - samples[None]).max(axis=2) < 12).sum(axis=1)
    return np.asarray(samples[(alike + samples.sum(axis=1) / 1000).argmax()])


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
    if color.min() < 200:  # against a filling, the least sliver of a neighbour stands out
        own = np.asarray(cv2.erode(own, np.ones((5, 5), np.uint8)), np.uint8)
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
            cuts[place_of(centres[off.argmin()])] = _cut(picture, tiles, tiles.beyond[off.argmin()], paper)
        elif not found.doubts:
            found.doubts.append(Doubt(code=UNREAD_MARGIN, message=_STRAY, at=place_of(place)))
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
