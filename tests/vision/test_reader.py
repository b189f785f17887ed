"""The reader on grids drawn here, stroke by stroke, with the lattice given."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from ingest.genres import find_genre
from ingest.model.board import Mark
from ingest.model.drawing import Unsure
from ingest.notation.interpret import interpret
from ingest.pages.page import Word
from ingest.vision.lattice import Lattice
from ingest.vision.reader import read_grid
from ingest.vision.witness import hear_text_layer

CELL, MARGIN, FINE = 60, 240, 3


class Sketchpad:
    """Lengths are in cells, places are `(row, col)`."""

    def __init__(self, rows=5, cols=5, widths=None):
        self.rows, self.cols = rows, cols
        self.image = Image.new("L", [(n * CELL + 2 * MARGIN) * FINE for n in (cols, rows)], 255)
        self.pen = ImageDraw.Draw(self.image)
        for k in range(max(rows, cols) + 1):
            width = (widths or {}).get(k, 1 / CELL)
            if width and k <= rows:
                self.line((k - 0.5, -0.5), (k - 0.5, cols - 0.5), 0.07 if k in (0, rows) else width)
            if width and k <= cols:
                self.line((-0.5, k - 0.5), (rows - 0.5, k - 0.5), 0.07 if k in (0, cols) else width)

    def xy(self, at):
        return tuple((MARGIN + (axis + 0.5) * CELL) * FINE + 1 for axis in at[::-1])

    def line(self, a, b, width=0.04):
        self.pen.line([self.xy(a), self.xy(b)], 0, round(width * CELL * FINE))

    def text(self, at, text, size=0.7):
        self.pen.text(self.xy(at), text, 0, ImageFont.load_default(size * CELL * FINE), "mm")

    def circle(self, at, radius, fill=None, outline=0):
        self.pen.circle(self.xy(at), radius * CELL * FINE, fill, outline, 2 * FINE)

    def polygon(self, *corners, fill=0):
        self.pen.polygon([self.xy(corner) for corner in corners], fill)

    def lattice(self):
        ys, xs = np.indices((self.rows + 1, self.cols + 1)) * CELL + MARGIN
        return Lattice(np.stack([xs, ys], axis=2).astype(np.float32))

    def pixels(self):
        return np.asarray(self.image.reduce(FINE))

    def read(self, pixels=None):
        return read_grid(self.pixels() if pixels is None else pixels, self.lattice()).drawing


def texts(drawing):
    return sorted((mark.at, mark.text) for mark in drawing.board.of_kind("text"))


def doubts(drawing, genre):
    return {doubt.at for doubt in interpret(drawing, find_genre(genre).form).doubts}


def test_the_bowl_of_a_digit_is_not_a_circle():
    pad = Sketchpad()
    pad.text((0.9, 1), "6")
    pad.text((2.1, 2), "9")
    drawing = pad.read()
    assert texts(drawing) == [((1, 1), "6"), ((2, 2), "9")]
    assert not drawing.board.of_kind("symbol")


def test_a_small_corner_number_keeps_its_one_and_its_sign():
    pad = Sketchpad()
    pad.text((0.68, 0.78), "11+", size=0.26)
    assert pad.read().board.marks == (Mark(kind="text", at=(1, 1), text="11+", slot="top-left"),)


def test_an_arrow_that_touches_its_number_is_parted_from_it():
    pad = Sketchpad()
    pad.text((2.04, 2), "2")
    pad.line((1.72, 1.8), (1.72, 2.38), 0.05)
    pad.polygon((1.72, 1.62), (1.62, 1.94), (1.83, 1.94))
    assert pad.read().board.marks == (Mark(kind="text", at=(2, 2), text="2", direction="left"),)


def test_a_sign_on_an_edge_is_read_there():
    pad = Sketchpad()
    pad.circle((2, 1.5), 0.2, fill=255, outline=255)
    pad.line((1.88, 1.38), (2.12, 1.62))
    pad.line((2.12, 1.38), (1.88, 1.62))
    assert [mark.at for mark in pad.read().board.marks] == [(2, 1.5)]


@pytest.mark.parametrize("ringed", [False, True])
def test_a_struck_out_clue_is_doubted(ringed):
    pad = Sketchpad()
    if ringed:
        pad.circle((2, 2), 0.42)
    pad.text((2, 2), "3", size=0.6)
    assert not doubts(pad.read(), "kurodoko")
    for down, across in ((0, 0.4), (0.4, 0), (0.28, 0.28)):
        pad.line((2 - down, 2 - across), (2 + down, 2 + across), 0.07)
    assert (2, 2) in doubts(pad.read(), "kurodoko")


def test_a_pale_shape_behind_a_clue_is_doubted():
    pad = Sketchpad()
    pad.polygon((1.6, 2), (2, 2.42), (2.4, 2), (2, 1.58), fill=215)
    pad.text((2, 2), "4", size=0.5)
    assert (2, 2) in doubts(pad.read(), "sudoku")


def test_grid_lines_that_show_through_circles_are_not_mirror_lines():
    pad = Sketchpad()
    for at in ((1, 1.5), (2.5, 3), (0.5, 3.5)):
        pad.circle(at, 0.25)
    assert [(mark.shape, mark.direction) for mark in pad.read().board.marks] == [("circle", None)] * 3


def test_lines_rounded_to_two_pixels_are_not_borders_but_boxes_are():
    rounded = Sketchpad(9, 9, widths={1: 2 / CELL, 5: 2 / CELL, 7: 2 / CELL})
    boxed = Sketchpad(9, 9, widths={3: 2 / CELL, 6: 2 / CELL})
    assert not rounded.read().board.marks
    assert len(boxed.read().board.of_kind("border")) == 36


def test_a_repeated_picture_is_the_genres_one_symbol():
    pad = Sketchpad()
    places = [(0, 1), (2, 2), (3, 0), (4, 4)]
    for r, c in places:
        pad.line((r + 0.35, c), (r - 0.3, c + 0.15), 0.06)
        for down, across in ((-0.1, -0.3), (-0.33, -0.2), (0.05, 0.35), (-0.2, 0.38)):
            pad.line((r - 0.3, c + 0.15), (r + down, c + across), 0.06)
    drawing = pad.read()
    trees = interpret(drawing, find_genre("tents").form).board.marks
    assert trees == tuple(Mark(kind="symbol", at=at, shape="tree") for at in places)
    assert doubts(drawing, "nurikabe")


def test_outside_clues_are_told_from_a_caption_just_as_near():
    pad = Sketchpad()
    pad.text((-1, 2), "Puzzle 12 (3 points)", size=0.5)
    pad.text((1, -1), "4")
    pad.text((5, 3), "12")
    drawing = pad.read()
    assert texts(drawing) == [((1, -1), "4"), ((5, 3), "12")]
    assert not drawing.strays


def test_a_blot_beside_the_grid_matters_only_where_clues_stand_there():
    pad = Sketchpad()
    pad.polygon((0.7, -1.3), (0.8, -0.8), (1.1, -0.95), (1.3, -0.75), (1.25, -1.25), (1, -1.1))
    drawing = pad.read()
    assert doubts(drawing, "skyscrapers") == {(1, -1)}
    assert not doubts(drawing, "nurikabe")


def test_key_arrows_answer_circles_and_coordinates_are_not_clues():
    pad = Sketchpad()
    pad.polygon((1.7, -1.3), (2.3, -1.3), (2, -0.8))
    for col in range(5):
        pad.text((-0.9, col), str(col + 1), size=0.36)
        pad.circle((5.3, col), 0.48, outline=170)
        pad.circle((col, col), 0.2, fill=200, outline=200)
    drawing = pad.read()
    assert not drawing.board.marks
    assert [(line.at, line.direction) for line in drawing.key_lines] == [((2, -1), "right")]


def test_a_shadow_is_not_shading():
    pad = Sketchpad()
    pad.polygon((0.5, 0.5), (0.5, 1.5), (1.5, 1.5), (1.5, 0.5), fill=20)
    pad.text((4, 4), "7")
    pixels = pad.pixels()
    down, across = np.indices(pixels.shape) / len(pixels)
    light = cv2.GaussianBlur(np.where(down + across > 1.1, 0.45, 0.9 - 0.2 * down), (0, 0), 25)
    photo = (cv2.GaussianBlur(pixels, (0, 0), 1) * light).astype(np.uint8)
    expected = Mark(kind="shade", at=(1, 1), color="black"), Mark(kind="text", at=(4, 4), text="7")
    assert pad.read(photo).board.marks == expected


@pytest.mark.parametrize(
    ("layer", "stays_unsure"), [(["3"], False), (["8"], True), (["3", "8"], True), ([], True)]
)
def test_the_text_layer_confirms_only_what_the_pixels_say(layer, stays_unsure):
    pad = Sketchpad()
    pad.text((0, 0), "3")
    drawing = pad.read()
    drawing = replace(drawing, unsure=(Unsure((0, 0), drawing.board.marks[0], 0.7),))
    words = [Word(text, (MARGIN + 20, MARGIN + 10, MARGIN + 40, MARGIN + 50), 40) for text in layer]
    assert bool(hear_text_layer(drawing, pad.lattice(), words).unsure) == stays_unsure


def test_a_faint_clue_is_not_taken_for_a_blank():
    pad = Sketchpad()
    pad.text((0, 0), "5")
    pad.pen.text(pad.xy((2, 2)), "3", 228, ImageFont.load_default(0.7 * CELL * FINE), "mm")
    assert doubts(pad.read(), "nurikabe") == {(2, 2)}


def test_a_letter_c_is_not_a_ring():
    pad = Sketchpad()
    pad.pen.arc([pad.xy((1.73, 1.73)), pad.xy((2.27, 2.27))], 25, 335, 0, 4 * FINE)
    assert not pad.read().board.of_kind("symbol")


def test_the_next_nonograms_clues_are_left_to_it():
    pad = Sketchpad()
    for row in range(3):
        pad.text((row, -1), "2")
        pad.text((row, -2), "1")
    pad.text((1, 5.2), "3")
    x, y = (axis / FINE for axis in pad.xy((-0.5, 7.5)))
    beside = read_grid(pad.pixels(), pad.lattice(), [(x, y, x + 300, y + 300)]).drawing
    assert len(texts(pad.read())) == 7
    assert [at for at, _ in texts(beside) if at[1] > 0] == []


@pytest.mark.parametrize("tint", [205, 160])
def test_outside_clues_may_stand_on_a_tinted_band(tint):
    pad = Sketchpad()
    pad.polygon((-1.5, -0.5), (-1.5, 4.5), (-0.55, 4.5), (-0.55, -0.5), fill=tint)
    for col, text in ((0, "5"), (2, "3"), (3, "2")):
        pad.text((-1, col), text)
    drawing = pad.read()
    assert texts(drawing) == [((-1, 0), "5"), ((-1, 2), "3"), ((-1, 3), "2")]
    assert not drawing.strays


def test_boxes_are_found_where_some_thin_lines_have_vanished():
    pad = Sketchpad(9, 9, widths={2: 0, 4: 0, 8: 0, 1: 0.03, 5: 0.03, 7: 0.03, 3: 0.07, 6: 0.07})
    assert len(pad.read().board.of_kind("border")) == 36
