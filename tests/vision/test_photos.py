"""Blurred, unevenly lit Sudoku: what the copies of a digit settle, and what they must not."""

from functools import cache

import cv2
import numpy as np
import pytest

from ingest.genres import find_genre
from ingest.model.board import Board, Mark
from ingest.model.drawing import Drawing, Unsure
from ingest.notation.sketch import sketch
from ingest.pages.page import Page
from ingest.pipeline.extract import extract_input
from ingest.pipeline.job import Input, Options
from ingest.vision.audit import audit
from ingest.vision.finder.candidate import CUT_OFF
from tests.vision.test_audit import Print, text

SUDOKU = find_genre("sudoku").example()
SIX, FREE = text(1, 0, "6"), (4, 4)


@cache
def _print():
    return Print(SUDOKU)


class Photo:
    board = SUDOKU

    def __init__(self):
        self.xy, self.lattice, self.color = _print().xy, _print().lattice, _print().color.copy()

    def cell(self, row, col, reach=0.5):
        (x0, top), (x1, bottom) = self.xy(row - reach, col - reach), self.xy(row + reach, col + reach)
        return self.color[top:bottom, x0:x1]

    def taken(self):
        down, across = np.indices(self.color.shape[:2], np.float32) / len(self.color)
        light = 0.9 - 0.35 * down - 0.15 * across
        grain = np.random.default_rng(0).normal(0, 2, light.shape)
        blurred = cv2.GaussianBlur(self.color, (0, 0), 2) * 0.8 + 50
        return (blurred * light[..., None] + grain[..., None]).clip(0, 255).astype(np.uint8)

    def audited(self, remove=(), add=(), unsure=(), doubts=()):
        board = self.board.but(marks=[*(mark for mark in self.board.marks if mark not in remove), *add])
        color = self.taken()
        page = Page(1, cv2.cvtColor(color, cv2.COLOR_RGB2GRAY), 1, color=color)
        return audit(page, self.lattice, Drawing(board, unsure, doubts), (), ())

    def extracted(self):
        file = cv2.imencode(".png", self.taken()[..., ::-1])[1].tobytes()
        (puzzle,) = extract_input(Input("photo.png", file), Options(genre="sudoku")).puzzles
        return puzzle


def test_ink_that_matches_a_clear_digit_is_that_digit():
    drawing = Photo().audited([SIX], [Mark(kind="unknown", at=SIX.at)])
    assert (drawing.board, drawing.unsure, drawing.doubts) == (SUDOKU, (), ())


def test_a_misread_digit_stays_unsure():
    five = Unsure(SIX.at, SIX.but(text="5"), 0.8, (SIX,))
    assert Photo().audited([SIX], [five.mark], (five,)).unsure == (five,)


def test_a_struck_digit_stays_unsure():
    photo = Photo()
    cv2.line(photo.color, photo.xy(0.7, -0.3), photo.xy(1.3, 0.3), (0, 0, 0), 4)
    worn = Unsure(SIX.at, SIX, 0.2)
    assert photo.audited(unsure=(worn,)).unsure == (worn,)


def test_dirt_is_dropped_and_a_blot_is_not():
    photo, unknown = Photo(), Mark(kind="unknown", at=FREE)
    cv2.circle(photo.color, photo.xy(4.2, 4.25), 2, (90, 90, 90), -1)
    assert photo.audited(add=[unknown]).board == SUDOKU
    cv2.circle(photo.color, photo.xy(*FREE), 14, (0, 0, 0), -1)
    assert unknown in photo.audited(add=[unknown]).board.marks


def test_a_digit_under_glare_is_found_and_doubted():
    photo = Photo()
    cell = photo.cell(*SIX.at, 0.4)
    cell[:] = 255 - (255 - cell) * 0.4
    drawing = photo.audited([SIX])
    assert drawing.board == SUDOKU
    assert [reading.mark for reading in drawing.unsure] == [SIX]


@pytest.mark.parametrize(
    ("digit", "grey", "stroke"),
    [
        ("4", 0, [(-0.25, -0.1), (0.05, -0.2), (0.05, 0.2), (0.05, 0.08), (-0.15, 0.1), (0.3, 0.05)]),
        ("7", 150, [(-0.22, -0.15), (-0.22, 0.15), (0.25, -0.05)]),
    ],
    ids=["pen", "pencil with no printed twin"],
)
def test_a_written_digit_is_unlike_the_print(digit, grey, stroke):
    photo = Photo()
    points = np.array([photo.xy(*np.add(FREE, step)) for step in stroke])
    cv2.polylines(photo.color, [points], False, (grey,) * 3, 3)
    doubts = photo.audited(add=[text(*FREE, digit)]).doubts
    assert ("looks-different", FREE) in {(doubt.code, doubt.at) for doubt in doubts}


def test_prize_cells_are_set_aside_and_scraps_of_the_next_column_are_no_clues():
    photo = Photo()
    for at in ((4, 3), (4, 4)):
        photo.cell(*at)[:] = photo.cell(*at) * np.array([0.6, 0.9, 0.6])
    cv2.putText(photo.color, "a", photo.xy(2.2, 5.85), cv2.FONT_HERSHEY_DUPLEX, 1.4, (0, 0, 0), 2)
    puzzle = photo.extracted()
    assert puzzle.verified and puzzle.board.marks == SUDOKU.marks
    assert [(mark.at, mark.color) for mark in puzzle.board.ignored] == [((4, 3), "green"), ((4, 4), "green")]


def test_a_tinted_pattern_is_no_ornament():
    photo = Photo()
    for at in ((0, 1), (0, 3), (1, 4), (2, 1), (4, 3), (5, 1)):
        photo.cell(*at)[:] = photo.cell(*at) * 0.75
    puzzle = photo.extracted()
    assert not puzzle.verified and len(puzzle.board.of_kind("shade")) == 6


class OpenFours(Photo):
    """A 9x9 grid with each digit twice, whose 4s are of a shape that no network was taught."""

    def __init__(self):
        texts = [text(row, col, str(col + 1)) for row in (2, 6) for col in range(9)]
        self.board = Board(rows=9, cols=9, marks=tuple(texts))
        page = Print(self.board.but(marks=[mark for mark in texts if mark.text != "4"]))
        self.xy, self.lattice, self.color = page.xy, page.lattice, page.color
        self.fours = [Unsure(mark.at, mark, 0.5) for mark in texts if mark.text == "4"]

    def draw(self, at, stroke):
        points = np.array([self.xy(*np.add(at, step)) for step in stroke])
        cv2.polylines(self.color, [points], False, (0, 0, 0), 5)


def test_the_one_digit_that_is_left_is_sure_only_if_its_copies_are_alike():
    odd = [(-0.22, -0.1), (0.0, -0.15), (0.22, -0.15), (0.0, 0.15), (0.22, 0.15), (-0.1, 0.0)]
    for second, unsure in ((odd, 0), (np.negative(odd), 2)):
        photo = OpenFours()
        for four, stroke in zip(photo.fours, (odd, second), strict=True):
            photo.draw(four.at, stroke)
        drawing = photo.audited(unsure=tuple(photo.fours))
        assert (len(drawing.unsure), drawing.doubts) == (unsure, ())


def test_a_close_frame_cuts_nothing_off_a_grid_that_has_all_its_boxes():
    def doubts(photo, remove=()):
        return {doubt.code for doubt in photo.audited(remove, doubts=(CUT_OFF,)).doubts}

    assert doubts(Photo()) == set()
    assert CUT_OFF.code in doubts(Photo(), SUDOKU.of_kind("border"))


def test_borders_are_read_where_most_edges_have_one():
    regions = "a a b c c d / e f b g h d / e f i g h j / k k i l l j / m n n o p p / m q q o r r"
    photo, board = Photo(), sketch(". . . . . .\n" * 6, regions=regions.replace("/", "\n"))
    photo.color = Print(board).color
    assert photo.extracted().board.marks == board.marks
