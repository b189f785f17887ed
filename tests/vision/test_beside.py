"""Each way of printing a param beside a grid, drawn here and read back."""

import math
from itertools import combinations_with_replacement

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from ingest.geometry.shapes import drawn_cells
from ingest.model.board import Board
from ingest.model.drawing import Drawing
from ingest.model.pieces import PENTOMINOES, TETROMINOES
from ingest.notation.forms import Form, Text
from ingest.notation.interpret import bare, interpret
from ingest.pages.page import Page, Word
from ingest.params import canonical_params
from ingest.vision.beside import find_legends
from ingest.vision.lattice import Lattice
from ingest.vision.page_grids import read_page

FINE = 120  # pixels to a cell, before the page is reduced
LEFT, TOP = 2, 2
FLEET = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
BANK = [*TETROMINOES.values(), PENTOMINOES["X"], PENTOMINOES["U"], PENTOMINOES["F"]]


class Leaflet:
    """A page with empty grids. Lengths are in cells, from the first grid's top left corner."""

    def __init__(self, rows=6, cols=6, lefts=(0,)):
        self.rows, self.cols, self.lefts = rows, cols, lefts
        self.image = Image.new("L", ((lefts[-1] + cols + 7) * FINE, (rows + 8) * FINE), 255)
        self.pen = ImageDraw.Draw(self.image)
        self.words = []
        for left in lefts:
            for row in range(rows):
                for col in range(cols):
                    self.box(left + col, row, 1, 1, None, 0.02)

    def at(self, *xys):
        return [(value + (LEFT, TOP)[index % 2]) * FINE for index, value in enumerate(xys)]

    def box(self, x, y, width, height, fill=0, line=0.0, radius=0.0, corners=None):
        box = self.at(x - line / 2, y - line / 2, x + width + line / 2, y + height + line / 2)
        outline = 0 if line else None
        self.pen.rounded_rectangle(box, radius * FINE, fill, outline, round(line * FINE), corners=corners)

    def text(self, x, y, text, size=0.55, fill=0, anchor="lm"):
        self.pen.text(self.at(x, y), text, fill, ImageFont.load_default(round(size * FINE)), anchor)

    def star(self, x, y, radius=0.25):
        angles = [(n * math.pi / 5, radius * (0.4 if n % 2 else 1)) for n in range(10)]
        self.pen.polygon([tuple(self.at(x + r * math.sin(a), y - r * math.cos(a))) for a, r in angles], 0)

    def bank(self, shapes, style, unit=0.4, x=0.0, width=9):
        start, y = x, self.rows + 0.8
        for rows in shapes:
            if x + len(rows[0]) * unit > start + width:
                x, y = start, y + 5 * unit
            cells = [(x + c * unit, y + r * unit) for r, c in drawn_cells(rows)]
            for left, top in cells:
                inset = 0.07 * unit if style in ("tiles", "lettered") else 0
                fill = {"grey": 190, "pale": 215, "outlined": 255, "named": 255}.get(style, 0)
                line = 0.03 if style in ("grey", "outlined", "named", "hollow") else 0
                self.box(left + inset, top + inset, unit - 2 * inset, unit - 2 * inset, fill, line)
            if style == "hollow":
                for r, c in drawn_cells(rows):
                    for down, right in ((0, 1), (1, 0)):
                        if (r + down, c + right) in drawn_cells(rows):
                            sides = (1 + right) * unit - 0.04, (1 + down) * unit - 0.04
                            self.box(x + c * unit + 0.02, y + r * unit + 0.02, *sides, 255)
            if style in ("lettered", "named"):
                left, top = cells[1]
                self.text(left + unit / 2, top + unit / 2, "F", 0.7 * unit, 255 * (style == "lettered"), "mm")
            x += (len(rows[0]) + 1) * unit

    def ship(self, x, y, length, style, step=0.55):
        beam = 0.45
        fill, line = {"outlined": (255, 0.03), "grey": (170, 0), "hollow parts": (255, 0.03)}.get(
            style, (0, 0)
        )
        end = x + (length - 1) * step + beam
        if style == "pointed":
            tips = (x, y + beam / 2, x + beam / 2, y, end - beam / 2, y, end, y + beam / 2)
            self.pen.polygon(self.at(*tips, end - beam / 2, y + beam, x + beam / 2, y + beam), 0)
        elif style in ("parts", "hollow parts", "discs"):
            for n in range(length):
                bow, stern = (style == "discs" or n == end for end in (0, length - 1))
                radius = beam / 2 - 0.01 if bow or stern else 0
                self.box(x + n * step, y, beam, beam, fill, line, radius, (bow, stern, stern, bow))
        else:
            self.box(x, y, end - x, beam, fill, line, beam / 2)

    def fleet(self, lengths, style):
        x, y = 0.0, self.rows + 0.8
        for length in lengths:
            if x + length * 0.55 > 6:
                x, y = 0, y + 0.8
            self.ship(x, y, length, style)
            x += length * 0.55 + 0.4

    def seen(self, pitch=40, tilt=0.0):
        size = [round(side * pitch / FINE) for side in self.image.size]
        pixels = cv2.resize(np.array(self.image), size, interpolation=cv2.INTER_AREA)
        turn = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), tilt, 1)
        pixels = cv2.warpAffine(pixels, turn, size, borderValue=255)
        lattices = []
        for left in self.lefts:
            points = np.mgrid[: self.rows + 1, : self.cols + 1][::-1].transpose(1, 2, 0)
            vertices = cv2.transform((points + np.array([LEFT + left, TOP])) * pitch - 0.5, turn)
            lattices.append(Lattice(vertices.astype(np.float32)))
        page = Page(1, pixels, 1, tuple(self.words))
        legends, wiped = find_legends(page, lattices)
        board = Board(rows=self.rows, cols=self.cols)
        return [Drawing(board, legend=legend) for legend in legends], page, wiped

    def params(self, *names, **wear):
        """Of the first grid: for a genre that asks for these, or with none named, for no genre."""
        drawing = self.seen(**wear)[0][0]
        reading = interpret(drawing, Form(Text(), params=names)) if names else bare(drawing)
        return canonical_params(reading.board.params)


WEAR = pytest.mark.parametrize("wear", [{}, {"pitch": 22}, {"tilt": 2}], ids=["clean", "small", "askew"])


@WEAR
@pytest.mark.parametrize(
    "style", ["filled", "tiles", "lettered", "grey", "pale", "outlined", "named", "hollow"]
)
def test_a_bank_is_read_in_any_style_with_no_genre(style, wear):
    leaflet = Leaflet()
    leaflet.bank(BANK, style)
    assert leaflet.params(**wear) == canonical_params({"shapes": BANK})


def test_a_framed_bank_keeps_a_shape_with_a_hole():
    leaflet, bank = Leaflet(), [["###", "#.#", "###"], ["#.", "##"], ["#"]]
    leaflet.box(-0.3, 6.5, 4.5, 1.9, None, 0.03)
    leaflet.bank(bank, "filled")
    assert leaflet.params() == canonical_params({"shapes": bank})


@WEAR
@pytest.mark.parametrize("style", ["whole", "grey", "outlined", "pointed", "parts", "hollow parts", "discs"])
def test_a_fleet_is_read_in_any_style_with_no_genre(style, wear):
    leaflet = Leaflet()
    leaflet.fleet(FLEET, style)
    for n, clue in enumerate("304061"):
        leaflet.text(n + 0.5, -0.5, clue, 0.7, anchor="mm")
        leaflet.text(-0.5, n + 0.5, clue, 0.7, anchor="mm")
    assert leaflet.params(**wear) == {"fleet": FLEET}


def test_plain_bars_are_a_fleet_for_a_genre_that_asks():
    leaflet = Leaflet()
    leaflet.bank([["#" * length] for length in FLEET], "outlined")
    assert leaflet.params("fleet") == {"fleet": FLEET}


def test_a_count_beside_a_ship_multiplies_it():
    leaflet = Leaflet()
    for row, (length, count) in enumerate([(3, 1), (2, 2), (1, 3)]):
        leaflet.ship(7, row + 0.3, length, "whole")
        leaflet.text(9, row + 0.52, f"X{count}")
    assert leaflet.params() == {"fleet": [3, 2, 2, 1, 1, 1]}


@pytest.mark.parametrize("draw", ["polygon", "line"], ids=["blot", "broken outline"])
def test_a_bank_with_an_unreadable_shape_is_not_vouched_for(draw):
    leaflet = Leaflet()
    leaflet.bank(BANK[:4], "filled")
    getattr(leaflet.pen, draw)(leaflet.at(4.4, 6.8, 5.6, 7.0, 4.6, 8.0), 0, width=5)
    _, page, wiped = leaflet.seen()
    assert leaflet.params() == {}
    assert (wiped.pixels == page.pixels).all()
    asked = interpret(leaflet.seen()[0][0], Form(Text(), params=("shapes",)))
    assert [doubt.code for doubt in asked.doubts] == ["unread-margin"]


def test_a_bold_zero_beside_the_grid_is_no_ship():
    leaflet = Leaflet()
    leaflet.fleet([3, 2, 2, 1, 1, 1], "parts")
    leaflet.pen.ellipse(leaflet.at(-0.7, 5.27, -0.28, 5.73), None, 0, 12)
    assert leaflet.params("fleet") == {"fleet": [3, 2, 2, 1, 1, 1]}


def test_a_square_piece_of_a_bank_is_no_grid_and_no_outside_clue():
    leaflet, bank = Leaflet(), [TETROMINOES[letter] for letter in "LOTO"]
    leaflet.bank(bank, "outlined", unit=0.6)
    leaflet.text(2.5, 2.5, "3", 0.7, anchor="mm")
    [grid] = read_page(leaflet.seen()[1]).grids
    board = bare(grid.drawing).board
    assert [mark.text for mark in board.marks] == ["3"]
    assert canonical_params(board.params) == canonical_params({"shapes": bank})


def test_a_path_that_leaves_the_grid_is_no_bank():
    leaflet = Leaflet()
    for x in (0.3, 3.3):
        leaflet.box(x, -0.92, 0.4, 1.5, 200)
        leaflet.box(x, -0.92, 1.2, 0.4, 200)
    assert leaflet.params() == {}


def test_an_example_and_its_solution_share_the_bank_under_both():
    leaflet = Leaflet(4, 4, lefts=(0, 5))
    leaflet.bank(BANK[:6], "filled", x=1.2)
    assert leaflet.params() == canonical_params({"shapes": BANK[:6]})


def test_a_bank_that_reaches_toward_the_next_grid_stays_whole():
    leaflet, bank = Leaflet(lefts=(0, 13)), [["##", "#."], ["###", ".#."], ["#.", "##"], ["##", "##"]]
    for n, rows in enumerate(bank):
        for r, c in drawn_cells(rows):
            leaflet.box(6.8 + 1.5 * n - 0.4 * (n < 2) + 0.4 * c + 0.4 * (n < 1), 2 + 0.4 * r, 0.4, 0.4)
    assert leaflet.params("shapes") == canonical_params({"shapes": bank})


def chart(leaflet, leaning):
    for n, (letter, rows) in enumerate(PENTOMINOES.items()):
        cells, turn = drawn_cells(rows), np.exp(0.25j * np.pi * (letter in leaning))
        middle = np.mean([complex(c, r) for r, c in cells]) + 0.5 + 0.5j
        at = complex(0.4 + 1.6 * (n % 6), 7.3 + 2 * (n // 6))
        for r, c in cells:
            corners = at + 0.3 * turn * (complex(c, r) + np.array([0, 1, 1 + 1j, 1j]) - middle)
            leaflet.pen.polygon([tuple(leaflet.at(z.real, z.imag)) for z in corners], 170, 0, 2)
        leaflet.text(at.real, at.imag + 0.98, letter, 0.3, anchor="mm")


def test_a_key_to_the_pentominoes_is_explained_although_some_of_them_lean():
    leaflet = Leaflet()
    chart(leaflet, "NVWXY")
    _, page, wiped = leaflet.seen()
    below = np.s_[round((TOP + 6.3) * 40) :]
    assert page.pixels[below].min() < 100 < 250 < wiped.pixels[below].min()
    assert leaflet.params() == {}
    assert leaflet.params("shapes") == canonical_params({"shapes": list(PENTOMINOES.values())})


def test_the_last_column_of_a_word_list_does_not_go_to_the_next_grid():
    leaflet, columns = Leaflet(lefts=(0, 12)), (("CAT", "TEA", "ACT", "EAT"), ("MAP", "RAM"))
    for x, column in zip((7.6, 9.3), columns, strict=True):
        for n, word in enumerate(column):
            leaflet.text(x, 1 + 0.8 * n, word)
    assert leaflet.params("words") == canonical_params({"words": [*columns[0], *columns[1]]})


def test_neighbours_keep_their_own_banks():
    leaflet = Leaflet(4, 4, lefts=(0, 6))
    leaflet.bank(BANK[:3], "filled")
    leaflet.bank(BANK[3:6], "filled", x=6)
    read = [canonical_params(bare(drawing).board.params) for drawing in leaflet.seen()[0]]
    assert read == [canonical_params({"shapes": shapes}) for shapes in (BANK[:3], BANK[3:6])]


def domino_leaflet(dominoes, style):
    leaflet = Leaflet(3, 4)
    for index, faces in enumerate(dominoes):
        x, y = 5 + index % 2 * 1.8, index // 2 * 1.0
        if style != "bare":
            leaflet.box(x, y, 1.4, 0.7, None, 0.03)
        for half, face in enumerate(faces):
            if style == "pips":
                for pip in range(face):
                    leaflet.box(
                        x + 0.7 * half + 0.1 + 0.18 * pip, y + 0.1 + 0.18 * pip, 0.13, 0.13, radius=0.06
                    )
            else:
                leaflet.text(x + 0.4 + 0.6 * half, y + 0.35, str(face), anchor="mm")
    return leaflet


@pytest.mark.parametrize("style", ["tiles", "bare", "pips"])
def test_a_list_of_dominoes_is_read(style):
    dominoes = [[0, 0], [0, 2], [1, 1], [1, 3], [2, 3], [3, 3]]
    assert domino_leaflet(dominoes, style).params() == {"dominoes": dominoes}


def test_the_full_set_of_dominoes_is_explained_and_left_out():
    leaflet = domino_leaflet(combinations_with_replacement(range(3), 2), "tiles")
    _, page, wiped = leaflet.seen()
    assert leaflet.params("dominoes") == {}
    assert page.pixels[:, 260:].min() < 100 < 240 < wiped.pixels[:, 260:].min()


@WEAR
@pytest.mark.parametrize(
    ("note", "params"),
    [
        ("(A-C)", {"letters": "ABC"}),
        ("A, B, C, D", {"letters": "ABCD"}),
        ("1~4", {"max": 4}),
        ("[1-5]", {"max": 5}),
        ("1 - 12", {"max": 12}),
    ],
)
def test_a_note_is_read_with_no_genre(note, params, wear):
    leaflet = Leaflet()
    leaflet.text(6, -0.6, note, 0.6, anchor="rm")
    assert leaflet.params(**wear) == params


def test_a_count_of_stars_is_wiped_with_its_frame():
    leaflet = Leaflet()
    leaflet.box(4.7, -1.1, 1.3, 0.8, 230, 0.02)
    leaflet.text(4.9, -0.7, "2")
    leaflet.star(5.55, -0.7)
    _, page, wiped = leaflet.seen()
    assert leaflet.params() == {"stars": 2}
    assert page.pixels[:72].min() < 100 < 240 < wiped.pixels[:72].min()


def test_the_genre_decides_what_a_note_means():
    leaflet = Leaflet()
    leaflet.text(4.5, -0.6, "1-4")
    assert leaflet.params("sizes") == {"sizes": [1, 2, 3, 4]}
    leaflet = Leaflet()
    leaflet.text(4.5, -0.6, "N=3")
    assert (leaflet.params(), leaflet.params("size")) == ({}, {"size": 3})


def test_a_param_that_the_genre_has_no_use_for_stays_with_a_doubt():
    for note, spare in (("1-4", {"max": 4}), ("1-6", {})):
        leaflet = Leaflet()
        leaflet.text(4.5, -0.6, note)
        reading = interpret(leaflet.seen()[0][0], Form(Text()))
        assert reading.board.params == spare
        assert [doubt.code for doubt in reading.doubts] == ["unused-mark"] * len(spare)


def test_a_word_list_is_read_for_a_genre_that_asks():
    leaflet = Leaflet()
    for row, word in enumerate(["MARBLE", "TREE", "HUSK"]):
        leaflet.text(7, row + 0.5, word)
    assert (leaflet.params(), leaflet.params("words")) == ({}, {"words": ["HUSK", "MARBLE", "TREE"]})


def test_a_set_may_be_named_in_the_text_layer():
    leaflet = Leaflet()
    leaflet.words.append(Word("Pentominoes", (120, 340, 240, 360), 20))
    assert leaflet.params("shapes") == canonical_params({"shapes": list(PENTOMINOES.values())})


@pytest.mark.parametrize("clues", [["A", "B", "C", "D"], ["1-3", "2-4", "5", "3-6"], ["1", "2", "3", "4"]])
def test_outside_clues_are_no_param(clues):
    leaflet = Leaflet()
    for col, clue in enumerate(clues):
        leaflet.text(col + 0.5, -0.5, clue, 0.45, anchor="mm")
    assert leaflet.params() == {}


def test_shaded_cells_by_the_grid_and_answer_boxes_are_no_bank():
    leaflet = Leaflet()
    for x, y in ((0, -1), (1, -1), (1, -2), (3, -1), (3, -2), (4, -2)):
        leaflet.box(x, y, 1, 1, 150)
    assert leaflet.params() == {}
    leaflet = Leaflet()
    leaflet.bank([["######"], ["######"]], "outlined", unit=0.6)
    assert leaflet.params() == {}
