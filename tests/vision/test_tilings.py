"""Grids of hexagons and triangles, drawn here and read from the picture."""

from io import BytesIO
from itertools import pairwise, product
from math import dist, sqrt

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import ingest

SCALE, MARGIN = 240, 1.5
HEIGHT = sqrt(3) / 2


def hexagons():
    ring = [(np.cos(turn) / sqrt(3), np.sin(turn) / sqrt(3)) for turn in np.arange(6) * np.pi / 3]
    places = [(r, q) for r, q in product(range(-2, 3), repeat=2) if abs(q + r) <= 2]
    return [np.add(ring, (r * HEIGHT, q + r / 2)) for r, q in places]


def triangles():
    up, down = [(0, 0), (HEIGHT, 0.5), (HEIGHT, -0.5)], [(0, 0), (0, 1), (HEIGHT, 0.5)]
    return [
        np.add((up, down)[n % 2], (r * HEIGHT, n // 2 - r / 2)) for r in range(4) for n in range(2 * r + 1)
    ]


def printed(tiles, numbers, black, bold, dashed=False, boxed=(), dots=0):
    """`tiles` are y and x from 0; `bold` is a pair of neighbours."""
    image = Image.new(
        "L", [round((side + 2 * MARGIN) * SCALE) for side in np.max(tiles, axis=(0, 1))[::-1]], 255
    )
    pen = ImageDraw.Draw(image)

    def xy(place):
        return tuple(((np.array(place) + MARGIN) * SCALE)[::-1].tolist())

    for number, corners in enumerate(tiles):
        if number in black:
            pen.polygon(list(map(xy, corners)), 0)
        for a, b in pairwise([*corners, corners[0]]):
            beside = {
                n
                for n, other in enumerate(tiles)
                if sum(min(dist(p, a), dist(p, b)) < 0.01 for p in other) == 2
            }
            is_bold = len(beside) == 1 or beside == set(bold) or bool(beside & set(boxed))
            for start, end in (
                [(n / 9, (n + 1) / 9) for n in range(0, 9, 2)] if dashed and not is_bold else [(0, 1)]
            ):
                pen.line([xy(a + (b - a) * start), xy(a + (b - a) * end)], 0, 16 if is_bold else 5)
    for corner in np.concatenate(tiles) if dots else ():
        pen.circle(xy(corner), dots * SCALE, 0)
    for number, digits in numbers.items():
        font = ImageFont.load_default(SCALE * len(tiles[0]) / 10)
        pen.text(xy(tiles[number].mean(axis=0)), digits, 255 * (number in black), font, "mm")
    file = BytesIO()
    image.reduce(3).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("grid", "tiles", "dashed"),
    [
        ("hex", hexagons(), False),
        ("hex", [t[:, ::-1] for t in hexagons()], True),
        ("tri", triangles(), False),
    ],
    ids=["hexagons", "dashed-and-turned", "triangles"],
)
def test_a_tiling_is_read_in_the_places_that_a_link_gives(grid, tiles, dashed):
    tiles = [corners - np.min(tiles, axis=(0, 1)) for corners in tiles]
    centres = [tuple(np.round(corners.mean(axis=0), 3).tolist()) for corners in tiles]
    picture = printed(tiles, {2: "3", 13: "5"}, black={13, 14}, bold=(4, 5), dashed=dashed)

    [puzzle] = ingest.extract(picture, genre="none", verify=False).puzzles

    board = puzzle.board
    assert (board.grid, {tile.at for tile in board.cells}) == (grid, set(centres))
    assert {(mark.at, mark.text) for mark in board.of_kind("text")} == {(centres[2], "3"), (centres[13], "5")}
    assert {mark.at for mark in board.of_kind("shade")} == {centres[13], centres[14]}
    [border] = board.of_kind("border")
    assert border.at == pytest.approx(np.mean([centres[4], centres[5]], axis=0), abs=0.002)
    assert len(board.marks) == 5 and puzzle.transcribed


def board_of(tiles, *drawn, **style):
    picture = printed([corners - np.min(tiles, axis=(0, 1)) for corners in tiles], *drawn, **style)
    [puzzle] = ingest.extract(picture, genre="none", verify=False).puzzles
    return puzzle.board


@pytest.mark.parametrize(("boxed", "cells", "shades"), [((9,), 18, 0), ((), 19, 1)])
def test_a_black_tile_with_the_outline_round_it_is_a_hole(boxed, cells, shades):
    board = board_of(hexagons(), {2: "3"}, {9}, (), boxed=boxed)
    assert (len(board.cells), len(board.of_kind("shade"))) == (cells, shades)


def test_dots_on_the_corners_leave_hexagons_hexagons():
    board = board_of(hexagons(), {2: "3"}, (), (), dashed=True, dots=0.08)
    assert (board.grid, len(board.cells), [mark.text for mark in board.marks]) == ("hex", 19, ["3"])


def test_black_bricks_are_known_from_the_bond_of_the_others():
    square = np.array([(0, 0), (0, 1), (1, 1), (1, 0)], float)
    bricks = [square + np.array((r, c + r % 2 / 2)) for r, c in product(range(4), range(5))]
    board = board_of(bricks, {2: "3"}, {0, 7, 8, 16}, ())
    assert (board.grid, len(board.cells), len(board.of_kind("shade"))) == ("pyramid", 20, 4)
