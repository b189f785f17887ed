"""The constraints of a variant Sudoku are read in the styles of many publishers."""

from dataclasses import replace
from random import Random

import pytest

from fixtures.printing.scanner import scanned
from fixtures.printing.sudoku_style import SudokuStyle
from ingest.model.board import Mark
from ingest.vision.audit.limits import is_beyond_it
from tests.vision.sudokus import deal, picture, read

USUAL = SudokuStyle()


@pytest.mark.parametrize(
    ("variant", "style"),
    [
        ("killer", {"inset": 0.12, "dashes": (0.03, 0.04), "font": "Helvetica-Bold", "sum_size": 0.25}),
        ("killer", {"inset": 0.12, "dashes": (), "cage_tone": 0.4, "sum_place": "inside"}),
        ("renban", {"band": 0.66, "on_top": True}),
        ("odd-even", {"bulb": 0.42}),
        ("thermo", {"band": 0.13}),
        ("arrow", {"shaft": 0.04, "shaft_tone": 0, "head": 0.19, "solid_head": True}),
        ("xv", {"sign_size": 0.43, "font": "Helvetica-Bold"}),
        ("kropki", {"bars": True}),
        ("little-killer", {"outside_size": 0.5}),
        ("diagonal", {"shaft_tone": 0}),
    ],
)
def test_a_constraint_is_read_without_a_doubt(variant, style):
    board = deal(variant, 6, Random(3))
    puzzle = read(picture(board, variant, replace(USUAL, **style), pitch=76), variant)
    assert (puzzle.board.marks, puzzle.doubts) == (board.marks, ())


def test_the_second_reader_still_tells_of_a_sum_or_a_digit_of_it_that_was_lost():
    board = deal("killer", 6, Random(3))
    short = next(mark for mark in board.of_kind("text") if mark.slot and len(mark.text) == 1)
    without = board.but(marks=[mark for mark in board.marks if mark != short])
    assert is_beyond_it(board, short.at, "text", "7")
    assert not is_beyond_it(board, short.at, "tens", "1")
    assert not is_beyond_it(without, short.at, "count", "1")


def test_the_second_reader_still_tells_of_a_dot_that_was_lost_on_a_band():
    board = deal("diagonal", 6, Random(3)).but(marks=[Mark(kind="line", at=(0, 0.5), style="band")])
    assert is_beyond_it(board, (0, 0.5), "stroke", "none")
    assert not is_beyond_it(board, (0, 0.5), "shape", "circle")
    assert not is_beyond_it(board, (0, 1.5), "stroke", "stroke")


@pytest.mark.parametrize("style", [USUAL, replace(USUAL, on_top=True, shaft_tone=0, ring=0.36)])
def test_arrows_may_start_in_pills(style):
    arrows = [
        Mark(kind="cage", cells=((0, 2), (0, 3)), meaning="arrow"),
        Mark(kind="path", points=((0, 3), (1, 4), (2, 4), (3, 4)), style="arrow"),
        Mark(kind="cage", cells=((2, 0), (3, 0), (4, 0)), meaning="arrow"),
        Mark(kind="path", points=((3, 0), (3, 1), (4, 2), (4, 3)), style="arrow"),
    ]
    board = deal("diagonal", 6, Random(3))
    board = board.but(marks=(*board.of_kind("border"), *arrows, Mark(kind="text", at=(0, 2), text="1")))
    puzzle = read(picture(board, "arrow", style, pitch=76), "arrow")
    assert (puzzle.board.marks, puzzle.doubts) == (board.marks, ())


def test_signs_in_a_halo_are_read_on_a_scan():
    board = deal("xv", 6, Random(3))
    assert read(scanned(picture(board, "xv", USUAL, pitch=76)), "xv").board.marks == board.marks


@pytest.mark.parametrize("style", [{"area_margin": 0.1}, {"area_tones": (0.6, 0.82)}])
def test_extra_regions_that_touch_are_parted_by_paper_or_by_their_grays(style):
    first = (0, 1), (1, 1), (1, 2), (2, 1), (2, 2), (3, 1)
    second = (1, 3), (2, 3), (3, 2), (3, 3), (3, 4), (4, 4)
    areas = [Mark(kind="cage", cells=cells, meaning="extraregion") for cells in (first, second)]
    board = deal("diagonal", 6, Random(3))
    board = board.but(marks=(*board.marks, *areas))
    puzzle = read(picture(board, "extra-region", replace(USUAL, **style), pitch=76), "extra-region")
    assert (puzzle.board.marks, puzzle.doubts) == (board.marks, ())


def test_a_lone_tiny_1_in_a_quadruple_is_no_dot():
    board = deal("diagonal", 6, Random(3))
    ring = Mark(kind="symbol", at=(1.5, 1.5), shape="circle", color="white", meaning="quadruple")
    board = board.but(
        marks=(*board.of_kind("border"), ring, Mark(kind="text", at=ring.at, text="1", meaning="quadruple"))
    )
    assert (
        read(picture(board, "quadruple", replace(USUAL, quad=0.19), pitch=130), "quadruple").board.marks
        == board.marks
    )
