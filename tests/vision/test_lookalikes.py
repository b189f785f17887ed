"""Marks that can pass for others without leaving any ink over."""

import cv2
import numpy as np
import pytest

from ingest.model.board import Mark
from ingest.pages.page import Page
from ingest.pages.tones import grey_and_color
from ingest.vision.page_grids import read_page
from ingest.vision.reader.pieces import Piece, read_glyphs
from ingest.vision.reader.pointers import is_wedge
from tests.vision.grids import FINE, Paper

PITCH = 60


def empty_grid(pitch=PITCH, lines="solid"):
    paper = Paper(8 * pitch, 8 * pitch)
    paper.grid(5, 5, pitch, (1.5 * pitch, 1.5 * pitch), lines, content="none")
    return paper, lambda row, col: np.array([col + 2, row + 2]) * pitch


def drawing(paper):
    (grid,) = read_page(Page(1, paper.pixels(), 1)).grids
    return grid.drawing


def polygon(paper, corners, grey=0):
    paper.pen.polygon([tuple((np.array(corner) + 0.5) * FINE) for corner in corners], grey)


def marks(paper):
    return {(m.spot, m.text or m.shape or m.kind) for m in drawing(paper).board.marks if m.kind != "border"}


def test_two_large_rings_between_bold_lines_are_no_pill():
    paper, at = empty_grid()
    for row in (0.5, 1.5):
        paper.line(at(row, -0.5), at(row, 4.5), 7)
    for col in (1, 2):
        paper.circle(at(1, col), 0.43 * PITCH, 255)
    assert marks(paper) == {((1, 1), "circle"), ((1, 2), "circle")}


@pytest.mark.parametrize("ways", [(-1, 1), (-1, -1)], ids=["tail to tail", "head to tail"])
def test_two_long_arrows_in_a_row_are_no_path(ways):
    paper, at = empty_grid()
    paper.line(at(0.5, 1.5), at(3.5, 1.5), 4)
    for col, way in zip((1, 2), ways, strict=True):
        paper.line(at(2, col - 0.43 * way), at(2, col + 0.2 * way), 3.6)
        polygon(paper, [at(2, col + 0.43 * way), at(1.88, col + 0.12 * way), at(2.12, col + 0.12 * way)])
    assert marks(paper) == {((2, 1), "arrow"), ((2, 2), "arrow")}


def test_a_gray_box_has_no_stroke_to_its_corner():
    paper, at = empty_grid(50)
    for row, col in ((1, 1), (2, 3), (3, 0)):
        paper.box(*at(row - 0.43, col - 0.43), *at(row + 0.43, col + 0.43))
        paper.box(*at(row - 0.34, col - 0.34), *at(row + 0.34, col + 0.34), 205)
    assert marks(paper) == {((1, 1), "square"), ((2, 3), "square"), ((3, 0), "square")}


def test_a_tint_inside_borders_stays_shading_in_a_small_bitmap():
    paper, at = empty_grid(32)
    paper.box(*at(0.45, 0.45), *at(1.55, 3.55))
    paper.box(*at(0.55, 0.55), *at(1.45, 3.45), 217)
    assert marks(paper) == {((1, col), "shade") for col in (1, 2, 3)}


@pytest.mark.parametrize("is_letter", [True, False], ids=["A", "arrowhead"])
def test_a_bold_a_under_the_grid_is_no_key_arrow(is_letter):
    ink = np.zeros((120, 116), np.uint8)
    cv2.fillPoly(ink, [np.array([(0, 119), (52, 0), (63, 0), (115, 119)])], (255,))
    hollows = [(22, 119), (32, 88), (83, 88), (93, 119)], [(41, 72), (58, 26), (74, 72)]
    cv2.fillPoly(ink, list(map(np.array, hollows[: 1 + is_letter])), (0,))
    piece = Piece(0, 0, cv2.resize(ink, (29, 30), interpolation=cv2.INTER_AREA) / np.float32(255))
    assert is_wedge(piece, "down", 48) != is_letter


def test_a_pointer_under_an_outside_two_makes_no_question_mark():
    paper, at = empty_grid()
    for col, clue in ((0, "3"), (1, "2"), (3, "2")):
        paper.text(at(-1.05, col), clue, 42)
        polygon(paper, [at(-0.58, col), at(-0.68, col - 0.075), at(-0.68, col + 0.075)])
    assert marks(paper) == {((-1, 0), "3"), ((-1, 1), "2"), ((-1, 3), "2")}


def test_a_bar_among_pluses_and_minuses_is_no_one():
    paper, at = empty_grid(lines="dashed")
    for row, col in ((0, 0), (2, 3), (4, 1)):
        paper.line(at(row - 0.3, col), at(row + 0.3, col), 2.5)
    for row, col in ((1, 1), (2, 3)):
        paper.line(at(row, col - 0.3), at(row, col + 0.3), 2.5)
    assert marks(paper) == {((0, 0), "|"), ((4, 1), "|"), ((1, 1), "-"), ((2, 3), "+")}


def test_the_fringes_of_a_screens_text_are_no_colour():
    paper, at = empty_grid(40)
    cells = (0, 0), (1, 3), (3, 2)
    for cell in cells:
        paper.text(at(*cell), "1", 22)
    screen = np.dstack([paper.pixels()] * 3)
    for x, y in (at(*cell) for cell in cells):
        for channel, shift in ((0, -1), (2, 1)):
            digit = screen[y - 12 : y + 12, x - 12 : x + 12, channel]
            digit[:] = 0.6 * digit + 0.4 * np.roll(digit, shift, axis=1)
    pixels, color = grey_and_color(cv2.resize(screen, None, fx=1.5, fy=1.5))
    (grid,) = read_page(Page(1, pixels, 1, color=color)).grids
    assert [(mark.text, mark.color) for mark in grid.drawing.board.marks] == [("1", None)] * 3


@pytest.mark.parametrize("middle", [0.43, 0.46, 0.5])
def test_a_sign_that_runs_onto_a_line_is_read_or_doubted(middle):
    paper, at = empty_grid(84)
    x, y = at(0.75, 2 + middle)
    paper.text((x - 11, y), "210", 30, anchor="rm")
    for lean in (-8, 8):
        paper.line((x - 8, y - lean), (x + 8, y + lean), 3)
    seen = drawing(paper)
    is_doubted = seen.doubts or seen.unsure or seen.board.of_kind("unknown")
    assert is_doubted or seen.board.marks == (Mark(kind="text", at=(1, 2), text="210×", slot="top-left"),)


def test_a_stubby_hyphen_is_a_minus():
    ink = np.outer([0.6, 1, 0.8], [0.5, 1, 1, 1, 0.5]).astype(np.float32)
    ((glyph,),) = read_glyphs([[Piece(0, 0, ink)]], PITCH)
    assert glyph.label == "-"


def test_a_head_on_a_ring_that_cannot_be_read_is_not_wiped_with_its_line():
    paper, at = empty_grid()
    for cell in ((1, 1), (3, 3)):
        paper.circle(at(*cell), 0.4 * PITCH, 255)
        polygon(paper, [at(*cell) + PITCH * np.array(off) for off in ((0.39, -0.1), (0.6, 0), (0.39, 0.1))])
    paper.box(*at(3.39, 2.92), *at(3.56, 3.08))
    assert {((1, 1), "arrow"), ((3, 3), "arrow"), ((3, 3), "unknown")} <= marks(paper)


def test_rings_on_both_ends_of_an_edge_make_no_sign_on_it():
    paper, at = empty_grid(44)
    corners = [(0.5, 0.5), (0.5, 1.5), (1.5, 0.5), (1.5, 1.5)]
    for corner in corners:
        paper.circle(at(*corner), 0.42 * 44, 255)
    assert marks(paper) == {(corner, "circle") for corner in corners}


@pytest.mark.parametrize("letter", "AVZ")
def test_a_letter_on_a_corner_of_the_frame_is_read_or_doubted(letter):
    paper, at = empty_grid(66)
    paper.box(*at(4.2, 4.2), *at(4.8, 4.8), 255)
    paper.text(at(4.5, 4.5), letter, 30)
    seen = drawing(paper)
    assert seen.doubts or seen.unsure or [mark.spot for mark in seen.board.marks] == [(4.5, 4.5)]


@pytest.mark.parametrize(
    ("size", "grey", "is_doubted"),
    [(36, 0, False), (36, 90, True), (27, 0, True)],
    ids=["print", "pale", "small"],
)
def test_a_written_digit_is_doubted_although_no_printed_one_has_its_value(size, grey, is_doubted):
    paper, at = empty_grid()
    for cell, digit in zip(((0, 0), (1, 3), (3, 1), (4, 4)), "2358", strict=True):
        paper.text(at(*cell), digit, 36)
    paper.text(at(2, 2), "4", size, grey)
    assert [(d.code, d.at) for d in drawing(paper).doubts] == [("looks-different", (2, 2))] * is_doubted
