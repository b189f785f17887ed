"""Marks that are small, crowded or run into something else, on grids drawn here."""

from dataclasses import replace
from io import BytesIO
from itertools import product

import pytest
from PIL import Image, ImageDraw

import ingest
from ingest.model.board import Mark
from ingest.model.document import KeyLine
from ingest.vision.reader import read_grid
from tests.vision.test_drawn_marks import GREEN, ColourPad, symbol, text
from tests.vision.test_reader import Sketchpad, texts


def test_a_small_ring_on_an_edge_keeps_its_digit():
    pad = Sketchpad()
    for at, digit in (((1, 1.5), "4"), ((2.5, 3), "6")):
        pad.circle(at, 0.19, 255)
        pad.text(at, digit, 0.24)
    assert set(pad.read().board.marks) == {
        *(symbol(at, "circle", color="white") for at in ((1, 1.5), (2.5, 3))),
        text((1, 1.5), "4"),
        text((2.5, 3), "6"),
    }


def test_a_gray_digit_stays_whole_in_the_ring_of_a_gray_arrow():
    pad, gray = ColourPad(), (160, 160, 160)
    for col in (1, 3):
        pad.stroke((4, col), (1, col), width=0.06, color=gray)
        pad.stroke((1.2, col - 0.2), (1, col), (1.2, col + 0.2), width=0.06, color=gray)
        pad.pen.circle(pad.xy((4, col)), 72, "white", gray, 10)
        pad.write((4, col), "9", 0.6, gray)
    assert texts(pad.read()) == [((4, 1), "9"), ((4, 3), "9")]


def test_two_strokes_right_across_a_cell_are_a_path_and_no_text():
    pad = ColourPad()
    for aside in (-0.15, 0.15):
        pad.stroke((1 + aside, 0.5), (1 + aside, 1.5), width=0.07, color=GREEN)
        pad.stroke((2.5, 3 + aside), (3.5, 3 + aside), width=0.07, color=GREEN)
    assert pad.marks() == {
        Mark(kind="path", points=points, style="double", color="green")
        for points in (((1, 0.5), (1, 1.5)), ((2.5, 3), (3.5, 3)))
    }


def test_outside_clues_with_arrows_alongside_are_no_caption():
    pad = Sketchpad()
    for col, digit in enumerate("253", 1):
        pad.text((-1, col - 0.1), digit)
        pad.line((-1.35, col + 0.3), (-0.85, col + 0.3), 0.04)
        pad.polygon((-0.9, col + 0.21), (-0.9, col + 0.39), (-0.65, col + 0.3))
    assert set(pad.read().board.marks) == {
        text((-1, col), digit, direction="down") for col, digit in enumerate("253", 1)
    }


def test_small_arrowheads_on_the_outline_are_a_way_in_and_a_way_out():
    pad = Sketchpad()
    pad.polygon((-0.95, 1.8), (-0.95, 2.2), (-0.7, 2))
    pad.polygon((4.52, 2.76), (4.52, 3.24), (4.82, 3))
    assert {(mark.at, mark.shape, mark.direction) for mark in pad.read().board.marks} == {
        ((-1, 2), "triangle", "down"),
        ((5, 3), "triangle", "down"),
    }


def test_a_dart_with_a_white_b_is_a_key_arrow():
    pad = ColourPad()
    pad.write((-1, 2), "5")
    pad.shape((-2, 2), [(-0.5, -0.5), (-0.35, 0), (-0.5, 0.5), (0.5, 0)], "black")
    pad.write((-2.1, 2), "B", 0.45, "white")
    drawing = pad.read()
    assert (texts(drawing), drawing.key_lines) == ([((-1, 2), "5")], (KeyLine(at=(-1, 2), direction="down"),))


def test_a_large_circle_in_every_cell_is_not_noise():
    pad = Sketchpad()
    for r, c in product(range(5), repeat=2):
        pad.pen.circle(pad.xy((r, c)), 74, 255 * ((r + c) % 3 > 0), 0, 10)
    assert sum(mark.shape == "circle" for mark in pad.read().board.marks) == 25


def test_a_corner_number_that_runs_into_a_border_is_read():
    pad = Sketchpad(widths={2: 0.14})
    for col, digit in enumerate("235"):
        pad.text((1.7, col - 0.22), digit, 0.5)
    assert [digit for _, digit in texts(pad.read())] == list("235")


def test_little_rings_under_a_number_are_counted():
    pad = Sketchpad()
    for at, digits, offsets in (((1, 1), "9", (-0.25, 0, 0.25)), ((3, 2), "12", (-0.12, 0.12))):
        pad.text(at, digits)
        for offset in offsets:
            pad.circle((at[0] + 0.35, at[1] + offset), 0.11, 255)
    assert set(pad.read().board.marks) == {
        text((1, 1), "9"),
        text((3, 2), "12"),
        symbol((1, 1), "slovak", style="3"),
        symbol((3, 2), "slovak", style="2"),
    }


@pytest.mark.parametrize(("width", "radius", "dots"), [(0.16, 0, 0), (0.07, 0.17, 1)])
def test_the_corner_of_a_bold_line_is_no_dot(width, radius, dots):
    pad = Sketchpad()
    pad.line((1.5, 0.5), (1.5, 2.5 + width / 2), width)
    pad.line((1.5 - width / 2, 2.5), (3.5, 2.5), width)
    if radius:
        pad.circle((1.5, 2.5), radius, 0)
    assert len(pad.read().board.of_kind("symbol")) == dots


def test_bare_circles_in_rows_and_columns_are_a_grid():
    places = {(0, 0): 0, (0, 1): 255, (0, 3): 255, (1, 1): 0, (2, 0): 255, (2, 3): 0, (3, 1): 255, (3, 3): 0}
    image, file = Image.new("L", (900, 900), 255), BytesIO()
    for (r, c), fill in places.items():
        ImageDraw.Draw(image).circle((180 * (c + 1), 180 * (r + 1)), 66, fill, 0, 6)
    image.reduce(3).save(file, "PNG")

    [puzzle] = ingest.extract(file.getvalue(), genre="none", verify=False).puzzles

    assert {m.at: m.color for m in puzzle.board.marks} == {
        at: "white" if fill else "black" for at, fill in places.items()
    }


def test_the_square_half_of_a_ship_keeps_it_from_being_a_circle():
    pad = Sketchpad()
    pad.circle((2, 2), 0.375, 0)
    pad.polygon((1.625, 2), (1.625, 2.375), (2.375, 2.375), (2.375, 2))
    assert pad.read().board.marks == (symbol((2, 2), "ship-end", direction="left"),)


def test_a_border_shows_on_both_sides_of_a_large_circle():
    pad = Sketchpad()
    pad.line((0.5, 1.5), (1.5, 1.5), 0.09)
    for at in ((1, 1.5), (3, 2.5)):
        pad.circle(at, 0.36, 0)
    assert [mark.at for mark in pad.read().board.of_kind("border")] == [(1, 1.5)]


@pytest.mark.parametrize(("letters", "figures"), [("LTHE", 0), ("", 2)])
def test_upright_letters_are_no_figures(letters, figures):
    pad = Sketchpad()
    for col, letter in enumerate(letters):
        pad.text((3, col), letter)
    for col in range(figures):
        pad.line((0.7, col - 0.3), (1.3, col - 0.3))
        pad.line((0.7, col + 0.3), (1.3, col + 0.3))
        pad.line((1, col - 0.3), (1, col))
        pad.line((1, col), (1.3 - 0.6 * col, col))
        pad.line((1.3 - 0.6 * col, col), (1.3 - 0.6 * col, col + 0.3))
    drawing = pad.read()
    assert (len(drawing.board.of_kind("symbol")), len(texts(drawing))) == (figures, len(letters))


def test_the_dots_of_a_solution_are_no_suns():
    pad = Sketchpad()
    for col in range(3):
        pad.circle((2, col), 0.066, 0)
    assert set(pad.read().board.marks) == {symbol((2, col), "dot") for col in range(3)}


def test_a_pale_outline_inside_black_cells_is_no_cage():
    pad = ColourPad()
    pad.shape((2, 2), [(-0.5, -1.5), (-0.5, 1.5), (0.5, 1.5), (0.5, -1.5)], "black")
    pad.stroke(
        (1.58, 0.58), (1.58, 3.42), (2.42, 3.42), (2.42, 0.58), (1.58, 0.58), width=0.025, color="gray"
    )
    assert pad.marks() == {Mark(kind="shade", at=(2, col), color="black") for col in (1, 2, 3)}


def test_a_digit_in_a_hole_is_kept():
    pad = Sketchpad()
    pad.text((0, 4), "2")
    lattice = replace(pad.lattice(), holes=frozenset({(0, 4)}))
    assert texts(read_grid(pad.pixels(), lattice).drawing) == [((0, 4), "2")]
