"""Paths, cages, figures and colours, on grids drawn here."""

from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from ingest.model.board import Mark
from ingest.pages.page import Word
from ingest.pages.tones import grey_and_color
from ingest.vision.reader import read_grid
from tests.vision.test_reader import CELL, FINE, Sketchpad, texts

GRAY, GREEN = (200, 200, 200), (30, 150, 30)


class ColourPad(Sketchpad):
    def __init__(self, rows=5, cols=5):
        super().__init__(rows, cols)
        self.ruled = np.asarray(self.image)[..., None]
        self.image = Image.new("RGB", self.image.size, "white")
        self.pen = ImageDraw.Draw(self.image)

    def stroke(self, *points, width=0.05, color="black"):
        self.pen.line([self.xy(at) for at in points], color, round(width * CELL * FINE), "curve")

    def dashes(self, *points):
        for a, b in pairwise(np.array(points)):
            count = round(np.abs(b - a).max() / 0.16)
            for n in range(count):
                self.stroke(a + (b - a) * n / count, a + (b - a) * (n + 0.55) / count, width=0.025)

    def write(self, at, text, size=0.7, color="black"):
        self.pen.text(self.xy(at), text, color, ImageFont.load_default(size * CELL * FINE), "mm")

    def shape(self, at, corners, fill):
        self.pen.polygon([self.xy(np.add(at, corner)) for corner in corners], fill, "black", 2 * FINE)

    def read(self, words=()):
        picture = Image.fromarray(np.minimum(np.asarray(self.image), self.ruled)).reduce(FINE)
        grey, color = grey_and_color(np.asarray(picture))
        return read_grid(grey, self.lattice(), (), words, color).drawing

    def marks(self):
        drawing = self.read()
        assert not drawing.unsure
        return set(drawing.board.marks)


def text(at, digits, **more):
    return Mark(kind="text", at=at, text=digits, **more)


def symbol(at, shape, **more):
    return Mark(kind="symbol", at=at, shape=shape, **more)


def square(half):
    return [(-half, -half), (-half, half), (half, half), (half, -half)]


def test_tints_and_inks_have_their_colours():
    pad = ColourPad()
    pad.pen.rectangle([pad.xy((0.5, 0.5)), pad.xy((1.5, 1.5))], (192, 224, 255))
    pad.write((1, 1), "4")
    pad.write((3, 3), "7", color="red")
    shade = Mark(kind="shade", at=(1, 1), color="blue")
    assert pad.marks() == {shade, text((1, 1), "4"), text((3, 3), "7", color="red")}


def test_a_thermometer_starts_at_its_bulb_and_leaves_its_digits_whole():
    pad, points = ColourPad(), ((3, 0), (2, 1), (2, 2), (1, 2))
    pad.stroke(*points, width=0.3, color=GRAY)
    pad.circle(points[0], 0.38, GRAY, GRAY)
    pad.write((3, 0), "2")
    pad.write((2, 2), "5")
    path = Mark(kind="path", points=points, style="thermometer")
    assert pad.marks() == {path, text((3, 0), "2"), text((2, 2), "5")}


def test_arrows_that_cross_go_straight_on():
    pad, ink = ColourPad(), (150, 150, 150)
    pad.stroke((2, 0), (2, 3.2), color=ink)
    pad.stroke((1.85, 3), (2, 3.2), (2.15, 3), color=ink)
    pad.stroke((0, 2), (4.2, 2), color=ink)
    pad.stroke((4, 1.85), (4.2, 2), (4, 2.15), color=ink)
    for ring in ((2, 0), (0, 2)):
        pad.circle(ring, 0.38, "white", ink)
    assert pad.marks() == {
        Mark(kind="path", points=tuple((2, c) for c in range(4)), style="arrow"),
        Mark(kind="path", points=tuple((r, 2) for r in range(5)), style="arrow"),
    }


def test_a_stretch_of_loop_is_no_plus_sign():
    pad = ColourPad()
    pad.stroke((1, 0.5), (1, 1), (1.5, 1), width=0.07)
    pad.write((3, 3), "+")
    halves = {Mark(kind="path", points=ends) for ends in (((1, 0.5), (1, 1)), ((1, 1), (1.5, 1)))}
    assert pad.marks() == {*halves, text((3, 3), "+")}


def test_a_dashed_diagonal_runs_from_corner_to_corner():
    pad = ColourPad()
    pad.dashes((4.5, -0.5), (-0.5, 4.5))
    ends = (((r - 0.5, 4.5 - r), (r + 0.5, 3.5 - r)) for r in range(5))
    assert pad.marks() == {Mark(kind="path", points=points, style="dotted") for points in ends}


def test_a_cage_has_its_cells_and_its_sum():
    pad = ColourPad()
    pad.dashes((0.6, 1.1), (0.6, 2.4), (2.4, 2.4), (2.4, 1.6), (1.4, 1.6), (1.4, 0.6), (0.95, 0.6))
    pad.write((0.74, 0.8), "17", size=0.3)
    assert pad.marks() == {
        Mark(kind="cage", cells=((1, 1), (1, 2), (2, 2))),
        text((1, 1), "17", slot="top-left"),
    }


@pytest.mark.parametrize(
    ("shape", "corners", "fill", "color"),
    [
        ("diamond", [(-0.42, 0), (0, 0.42), (0.42, 0), (0, -0.42)], "black", "black"),
        ("square", square(0.34), GRAY, "gray"),
        ("square", square(0.34), (120, 230, 120), "green"),
    ],
)
def test_a_figure_holds_a_number(shape, corners, fill, color):
    pad = ColourPad()
    pad.shape((2, 2), corners, fill)
    pad.write((2, 2), "3", size=0.45, color="white" if fill == "black" else "black")
    assert pad.marks() == {symbol((2, 2), shape, color=color), text((2, 2), "3")}


def test_many_large_gray_shapes_are_symbols_and_not_shading():
    pad, expected = ColourPad(4, 4), set()
    for r, c in np.ndindex(3, 4):
        if (r + c) % 2:
            pad.circle((r, c), 0.4, GRAY, GRAY)
        else:
            pad.pen.polygon([pad.xy(np.add((r, c), corner)) for corner in square(0.4)], GRAY)
        expected.add(symbol((r, c), "circle" if (r + c) % 2 else "square", color="gray"))
    assert pad.marks() == expected


def test_signs_and_arrows_on_edges():
    pad = ColourPad()
    pad.stroke((0.85, 1.62), (1, 1.38), (1.15, 1.62), width=0.035)
    pad.stroke((3, 2.2), (3, 2.7), width=0.04)
    pad.shape((3, 2.85), [(0, 0), (-0.09, -0.24), (0.09, -0.24)], "black")
    assert pad.marks() == {
        symbol((1, 1.5), "inequality", direction="left"),
        symbol((3, 2.5), "arrow", color="black", direction="right"),
    }


def test_arrows_that_share_their_tail_are_one_mark_each():
    pad = ColourPad()
    pad.stroke((1.75, 2), (2, 2), (2, 2.25), width=0.04)
    pad.shape((1.62, 2), [(0, 0), (0.15, -0.09), (0.15, 0.09)], "black")
    pad.shape((2, 2.38), [(0, 0), (-0.09, -0.15), (0.09, -0.15)], "black")
    assert pad.marks() == {symbol((2, 2), "arrow", color="black", direction=way) for way in ("up", "right")}


def test_a_compass_has_its_numbers_in_slots():
    pad = ColourPad()
    pad.stroke((1.5, 1.5), (2.5, 2.5), width=0.02)
    pad.stroke((1.5, 2.5), (2.5, 1.5), width=0.02)
    pad.write((1.72, 2), "3", size=0.36)
    pad.write((2, 2.3), "4", size=0.36)
    assert pad.marks() == {
        symbol((2, 2), "compass"),
        text((2, 2), "3", slot="top"),
        text((2, 2), "4", slot="right"),
    }


def test_small_letters_are_told_from_capitals_by_their_size():
    pad = ColourPad()
    for col, letter in enumerate("aesSn"):
        pad.write((2, col), letter)
    assert [letter for _, letter in texts(pad.read())] == list("aesSn")


def test_an_outside_clue_takes_the_way_of_its_slanting_arrow():
    pad = ColourPad()
    for col, digits in ((-1, "23"), (2, "8")):
        pad.write((-1.05, col - 0.05), digits, size=0.5)
        pad.stroke((-0.82, col + 0.2), (-0.62, col + 0.4), width=0.03)
        pad.stroke((-0.72, col + 0.4), (-0.62, col + 0.4), (-0.62, col + 0.3), width=0.03)
    assert pad.marks() == {
        text((-1, -1), "23", direction="down-right"),
        text((-1, 2), "8", direction="down-right"),
    }


def test_a_clue_is_parted_from_the_key_arrow_that_touches_it():
    pad = ColourPad()
    for row, digit in enumerate("32415"):
        pad.write((row, -0.9), digit, size=0.6)
    pad.shape((2, -1), [(0, 0), (-0.4, -0.9), (0, -0.65), (0.4, -0.9)], "black")
    drawing = pad.read()
    assert texts(drawing) == [((row, -1), digit) for row, digit in enumerate("32415")]
    assert [(line.at, line.direction) for line in drawing.key_lines] == [((2, -1), "right")]


def test_the_boxes_round_outside_clues_are_not_ones():
    pad = ColourPad()
    for line in range(6):
        pad.stroke((line - 0.5, -2.5), (line - 0.5, -0.5), width=0.02)
    for col in (-2.5, -1.5):
        pad.stroke((-0.5, col), (4.5, col), width=0.02)
    clues = [((0, -1), "3"), ((1, -2), "2"), ((1, -1), "2"), ((3, -1), "4")]
    for at, digit in clues:
        pad.write(at, digit, size=0.6)
    assert texts(pad.read()) == clues


def test_a_caption_in_the_text_layer_is_no_spoilt_clue():
    pad = ColourPad()
    pad.write((5, 2), "by", size=0.5)
    (x0, top), (x1, bottom) = (np.divide(pad.xy(at), FINE) for at in ((4.7, 1.6), (5.35, 2.4)))
    assert pad.read().strays
    assert not pad.read([Word("by", (x0, top, x1, bottom), 30)]).strays


def test_halftone_is_a_tint_and_no_ink():
    pad, cells = ColourPad(), [(0, 0), (1, 2), (1, 3), (3, 1), (4, 4)]
    for r, c in cells:
        for down, across in np.ndindex(15, 15):
            pad.pen.circle(pad.xy((r - 0.47 + down / 15, c - 0.47 + across / 15)), 1.1 * FINE, "black")
    pad.write((1, 2), "5")
    assert pad.marks() == {*(Mark(kind="shade", at=at, color="gray") for at in cells), text((1, 2), "5")}


def test_equal_pictures_are_known_to_be_equal():
    pad = ColourPad()
    blots = [
        [(-0.3, -0.3), (0.1, -0.1), (-0.3, 0.3), (0.3, 0.35), (0.1, 0.1), (0.35, -0.3)],
        [(-0.3, -0.3), (-0.3, 0.1), (0, 0.1), (0, 0.35), (0.3, 0.35), (0.3, -0.05), (0, -0.05), (0, -0.3)],
    ]
    for col in range(4):
        pad.shape((col, col), blots[col % 2], "black")
    assert pad.marks() == {symbol((n, n), "picture", style=str(n % 2 + 1)) for n in range(4)}
