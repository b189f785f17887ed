"""From faces to tiles. Hexagons and triangles lie on a lattice, which also gives the black ones."""

from collections import Counter
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from ingest.vision.tilings.faces import Contour, Face, Faces, Points, area_of, holds

_HEIGHT = np.sqrt(3) / 2
_ROUND = np.array([(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)])  # a lattice point's neighbours
# The tilings that links know, by the numbers of their tiles' corners.
_NAMES = {
    (3, 4): "snub-square",
    (5,): "cairo-pentagonal",
    (4, 8): "truncated-square",
    (3, 4, 6): "rhombitrihexagonal",
}


@dataclass(frozen=True)
class Tiles:
    """Places are x and y in cells, as on a board."""

    name: str
    outlines: list[Points]
    to_page: Points  # an affine map, 3 by 2
    beyond: list[Points]  # the outlines that would come next, where outside clues stand

    def on_page(self, places: Points) -> Points:
        return np.asarray(places @ self.to_page[:2] + self.to_page[2])

    @property
    def pitch(self) -> float:
        return float(np.sqrt(abs(np.linalg.det(self.to_page[:2]))))


def fit_tiles(found: Faces, outline: Contour) -> Tiles | None:
    """None unless the tiles fill the outline."""
    faces = [face for face in found.faces if holds(outline, face.centre)]
    areas = np.sort([face.area for face in faces])
    usual = float(areas[np.searchsorted(areas.cumsum(), areas.sum() / 2)])  # a clue cuts a tile into scraps
    alike = [face for face in faces if 0.7 < face.area / usual < 1.3]
    count = Counter(len(face.corners) for face in alike).most_common(1)[0][0]
    # The dots on a hexagon's corners blunt some of them.
    regular = [face for face in alike if min(len(face.corners), 6) == min(count, 6)]
    tiles = (
        _on_lattice(regular, outline)
        if (count == 3 or count >= 6)
        and sum(face.area for face in regular) > 0.45 * sum(face.area for face in faces)
        else None
    )
    tiles = tiles or _by_corners([face for face in faces if face.area > 0.12 * usual])
    if tiles is None or (tiles.name == "irregular" and all(map(_is_wide_box, tiles.outlines))):
        return None
    if tiles.name == "pyramid":
        tiles = _with_black_bricks(tiles, outline)
    shape = found.lines.shape
    drawn, tiled = np.zeros((2, *shape), np.uint8)
    cv2.drawContours(drawn, [outline], 0, (1,), -1)
    for corners in tiles.outlines:
        cv2.fillConvexPoly(tiled, np.rint(tiles.on_page(corners)).astype(np.int32), (1,))
    # What is left over is thinner than a tile: the frame, and the dots and clues that stand on it.
    brush = np.ones((round(0.3 * tiles.pitch) + found.gap,) * 2, np.uint8)
    return None if cv2.erode(drawn ^ tiled, brush).any() else tiles


def _is_wide_box(corners: Points) -> bool:
    """As every cell of a table is. On a scan its words are not yet read."""
    width, height = np.ptp(corners, axis=0)
    return len(corners) == 4 and bool(width > 1.8 * height)


def _with_black_bricks(tiles: Tiles, outline: Contour) -> Tiles:
    """They enclose no paper, so they are known only from the bond of the others."""
    first = tiles.outlines[0]
    square = first - first.min(axis=0)
    reach = (outline.reshape(-1, 2) - tiles.to_page[2]) @ np.linalg.inv(tiles.to_page[:2]) - first.min(axis=0)
    spans = (range(int(low) - 1, int(high) + 2) for low, high in zip(reach.min(0), reach.max(0), strict=True))
    laid = [first + np.array([x + y % 2 / 2, y]) for x, y in product(*spans)]
    inward = 0.3 * (square.mean(axis=0) - square)
    bricks = [
        brick for brick in laid if all(holds(outline, point) for point in tiles.on_page(brick + inward))
    ]
    places = {tuple(brick.min(axis=0)) for brick in bricks}
    if not all(tuple(seen.min(axis=0)) in places for seen in tiles.outlines):  # laid in another bond
        return tiles
    return _tiles(tiles.name, bricks, tiles.to_page[:2], tiles.to_page[2], []) or tiles


def _lattice_through(points: Points) -> tuple[Points, Points, Points] | None:
    """Each point's place on a lattice of triangles, that lattice's two steps in cells, and its affine map."""
    apart = points[:, None] - points[None]
    lengths = np.hypot(*apart.transpose(2, 0, 1)) + np.eye(len(points)) * 1e9
    step = np.percentile(lengths.min(axis=1), 40)
    near = apart[np.abs(lengths / step - 1) < 0.15] @ (1, 1j)
    turn = np.mean((near / np.abs(near)) ** 6) if len(near) else 0
    if abs(turn) < 0.8:
        return None
    angle = float(np.angle(turn)) / 6
    to_page = np.vstack(
        [_steps(angle) * np.abs(near).mean(), points[np.hypot(*(points - points.mean(0)).T).argmin()]]
    )
    for reach in (2.5, 5, 10, np.inf):  # outwards, before a small error adds up to a whole step
        exact = (points - to_page[2]) @ np.linalg.inv(to_page[:2])
        places = np.rint(exact)
        fits = (np.abs(exact - places).max(axis=1) < 0.25) & (np.abs(places).max(axis=1) < reach)
        terms = np.c_[places, np.ones(len(places))][fits]
        if len(terms) > 3 and np.linalg.matrix_rank(terms) == 3:
            to_page = np.linalg.lstsq(terms, points[fits])[0]
    upright = round(angle / (np.pi / 6)) * np.pi / 6  # a scan lies a little askew
    return (places, _steps(upright), to_page) if fits.mean() > 0.9 else None


def _steps(angle: float) -> Points:
    return np.array([(np.cos(turn), np.sin(turn)) for turn in (angle, angle + np.pi / 3)])


def _on_lattice(faces: list[Face], outline: Contour) -> Tiles | None:
    lattice = _lattice_through(np.array([face.centre for face in faces])) if len(faces) > 3 else None
    if lattice is None:
        return None
    places, steps, to_page = lattice
    reach = (outline.reshape(-1, 2) - to_page[2]) @ np.linalg.inv(to_page[:2])
    spans = (range(int(low) - 2, int(high) + 3) for low, high in zip(reach.min(0), reach.max(0), strict=True))
    centres = np.array(list(product(*spans)), float)
    if len(faces[0].corners) > 3:
        name, rings = "hex", centres[:, None] + (_ROUND + np.roll(_ROUND, -1, axis=0)) / 3
    else:
        # The centres of triangles take two of every three points of the lattice, and their corners the third.
        corner = np.bincount(((places[:, 0] - places[:, 1]) % 3).astype(int), minlength=3).argmin()
        near = centres[(centres[:, 0] - centres[:, 1]) % 3 != corner][:, None] + _ROUND
        name, rings = "tri", near[(near[..., 0] - near[..., 1]) % 3 == corner].reshape(-1, 3, 2)
        steps = steps / np.sqrt(3)
    inside = np.array([holds(outline, ring.mean(axis=0) @ to_page[:2] + to_page[2]) for ring in rings])
    # A clue that touches the frame lies within the outline too, but does not fill its tile.
    for number in np.flatnonzero(inside).tolist():
        shrunk = (0.7 * rings[number] + 0.3 * rings[number].mean(axis=0)) @ to_page[:2] + to_page[2]
        inside[number] = all(holds(outline, point) for point in shrunk)
    return _tiles(
        name,
        list(rings[inside] @ steps),
        np.linalg.inv(steps) @ to_page[:2],
        to_page[2],
        list(rings[~inside] @ steps),
    )


def _tiles(
    name: str, outlines: list[Points], linear: Points, shift: Points, beyond: list[Points]
) -> Tiles | None:
    """With the top and the left of the board at 0."""
    if not outlines:
        return None
    origin = np.concatenate(outlines).min(axis=0)
    to_page = np.vstack([linear, origin @ linear + shift])
    return Tiles(name, [corners - origin for corners in outlines], to_page, [c - origin for c in beyond])


def _by_corners(faces: list[Face]) -> Tiles | None:
    """Any tiling whose every tile shows. Corners that lie close are one."""
    if len(faces) < 4:
        return None
    lengths = np.concatenate([np.hypot(*(np.roll(f.corners, 1, axis=0) - f.corners).T) for f in faces])
    points = np.concatenate([face.corners for face in faces])
    near = np.hypot(*(points[:, None] - points[None]).transpose(2, 0, 1)) < 0.27 * np.percentile(lengths, 20)
    firsts = near.argmax(axis=1)
    while (firsts != (lower := np.where(near, firsts, len(points)).min(axis=1))).any():
        firsts = lower
    _, numbers = np.unique(firsts, return_inverse=True)
    vertices = np.array([points[numbers == number].mean(axis=0) for number in range(numbers.max() + 1)])
    parts = np.split(numbers, np.cumsum([len(face.corners) for face in faces])[:-1])
    rings = [list(dict.fromkeys(part.tolist())) for part in parts]
    rings = [ring for ring in rings if len(ring) > 2]
    counts = tuple(sorted({len(ring) for ring in rings}))
    if not rings:
        return None
    side = float(np.median([np.hypot(*(vertices[ring[0]] - vertices[ring[1]])) for ring in rings]))
    share = float(np.median([area_of(vertices[ring]) for ring in rings])) / side**2
    if counts == (4,) and abs(share - _HEIGHT) < 0.06 and (lattice := _lattice_through(vertices)):
        places, steps, to_page = lattice
        linear = np.linalg.inv(steps) @ to_page[:2]
        # Three faces of one cube meet at one inner corner. Any other such rhombi may be pairs of triangles.
        blunt = Counter(
            v
            for ring in rings
            for v, w in zip(ring, ring[2:] + ring[:2], strict=True)
            if np.hypot(*(vertices[v] - vertices[w])) < 1.3 * side
        )
        name = "iso" if sum(count == 3 for count in blunt.values()) <= 1 else "irregular"
        return _tiles(name, [places[ring] @ steps for ring in rings], linear, to_page[2], [])
    places, name = (vertices - vertices.min(axis=0)) / side, _NAMES.get(counts, "irregular")
    kinds = np.sort([area_of(vertices[ring]) for ring in rings])
    if (np.diff(np.log(kinds)) > 0.12).sum() + 1 != len(counts) or kinds[-1] > 7 * kinds[0]:
        name = "irregular"
    if counts == (4,) and abs(share - 1) < 0.06:
        # A face beside a black brick is a little smaller than its cell.
        tries = (places * scale for scale in np.linspace(0.92, 1.08, 33))
        places = min(tries, key=lambda scaled: float(np.abs(scaled - np.rint(2 * scaled) / 2).mean()))
        halves = np.rint(2 * places) / 2
        if np.abs(halves - places).max() > 0.2 or not (halves % 1).any():
            return None  # plain squares are the finder's, which has its reasons
        to_page = np.linalg.lstsq(np.c_[halves, np.ones(len(halves))], vertices)[0]
        return _tiles("pyramid", [halves[ring] for ring in rings], to_page[:2], to_page[2], [])
    return _tiles(name, [places[ring] for ring in rings], np.eye(2) * side, vertices.min(axis=0), [])
