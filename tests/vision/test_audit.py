"""The audits against readings that are spoilt on purpose."""

from io import BytesIO

import cv2
import numpy as np
import pytest
from PIL import Image

from fixtures.printing import print_board
from ingest.genres import find_genre
from ingest.model.board import Board, Mark
from ingest.model.drawing import Drawing, Unsure
from ingest.model.legend import LegendText, Polyomino
from ingest.pages.page import Page
from ingest.pipeline.extract import extract_input
from ingest.pipeline.job import Input, Options
from ingest.pipeline.margin import loose_ends
from ingest.vision.audit import audit, audit_tiling
from ingest.vision.finder import find_grids
from ingest.vision.page_grids import read_page
from tests.vision.grids import Paper


def text(row, col, digits):
    return Mark(kind="text", at=(row, col), text=digits)


NUMBERS = (text(0, 1, "3"), text(1, 4, "3"), text(4, 4, "3"), text(2, 2, "8"), text(4, 0, "12"))
CIRCLE = Mark(kind="symbol", at=(3, 1), shape="circle", color="white")
SHADES = tuple(Mark(kind="shade", at=at, color="gray") for at in ((0, 3), (2, 0), (5, 2)))
BORDER = Mark(kind="border", at=(2, 3.5))
BOARD = Board(rows=6, cols=6, marks=(*NUMBERS, CIRCLE, *SHADES, BORDER))


class Print:
    """A board on roomy paper, to be drawn on and audited."""

    def __init__(self, board=BOARD):
        picture = np.asarray(Image.open(BytesIO(print_board(board))).convert("RGB"))
        self.color = np.pad(picture, ((200, 200), (200, 200), (0, 0)), constant_values=255)
        (self.lattice,) = find_grids(self.color[..., 1].copy()).lattices

    def xy(self, row, col):
        x, y = self.lattice.vertices[0, 0] + np.array([col + 0.5, row + 0.5]) * self.lattice.pitch
        return round(x), round(y)

    def doubts(self, board=BOARD, **fields):
        return {(doubt.code, doubt.at) for doubt in self.audited(board, **fields).doubts}

    def audited(self, board=BOARD, unsure=(), others=(), read=(), **fields):
        page = Page(1, cv2.cvtColor(self.color, cv2.COLOR_RGB2GRAY), 1, color=self.color, **fields)
        return audit(page, self.lattice, Drawing(board, unsure), others, read)


def changed(remove=(), add=()):
    return BOARD.but(marks=[*(mark for mark in BOARD.marks if mark not in remove), *add])


def test_a_right_reading_raises_no_doubt():
    assert Print().doubts() == set()


@pytest.mark.parametrize("lost", [NUMBERS[3], CIRCLE, SHADES[0]], ids=lambda mark: mark.kind)
def test_a_cell_with_a_lost_mark_is_unlike_the_blank_ones(lost):
    assert ("looks-different", lost.at) in Print().doubts(changed(remove=[lost]))


def test_a_misread_number_is_unlike_its_namesakes():
    assert ("looks-different", (2, 2)) in Print().doubts(changed([NUMBERS[3]], [text(2, 2, "3")]))


def test_two_colours_must_not_be_read_as_one():
    page = Print()
    cv2.floodFill(page.color, None, page.xy(5, 2), (160, 220, 160))
    assert ("looks-different", (5, 2)) in page.doubts()


@pytest.mark.parametrize("at", [(3.5, 2), (1.5, 0.5)], ids=["edge", "vertex"])
def test_a_dot_on_a_line_is_not_passed_over(at):
    page = Print()
    cv2.circle(page.color, page.xy(*at), 10, (0, 0, 0), -1)
    assert ("looks-different", at) in page.doubts()


def test_unread_ink_in_the_margin_is_a_doubt_and_a_rule_or_a_distant_logo_is_not():
    page = Print()
    cv2.line(page.color, page.xy(6.2, -2), page.xy(6.2, 7), (0, 0, 0), 2)
    cv2.circle(page.color, page.xy(-2.8, 2), 20, (0, 0, 0), -1)
    assert page.doubts() == set()
    cv2.circle(page.color, page.xy(3, -1), 12, (0, 0, 0), -1)
    assert page.doubts() == {("unread-margin", (3, -1))}


def test_a_lost_outside_clue_is_a_doubt_whatever_the_genre():
    clued = changed(add=[text(-1, 2, "1")])
    page = Print(clued)
    assert page.doubts(clued) == set()
    assert page.doubts() == {("unread-margin", (-1, 2))}


def test_a_note_in_the_margin_is_a_param_or_beside_or_a_doubt():
    def left(item, **params):
        lines, doubts = loose_ends(
            Drawing(BOARD, legend=(item,), in_margin=(item,)), BOARD.but(params=params)
        )
        return [*lines, *(doubt.code for doubt in doubts)]

    assert left(LegendText("2★"), stars=2) == []
    assert left(LegendText("NO 7")) == ["NO 7"]
    assert left(LegendText("N# 7")) == left(Polyomino(("##",))) == ["unread-margin"]


def test_typed_entries_in_a_grid_without_clues_may_be_its_givens():
    empty = Board(rows=6, cols=6)
    page = Print(empty)
    entries = ((*page.xy(1.6, 1.6), *page.xy(2.4, 2.4)),)
    assert page.doubts(empty, typed_entries=entries) == {("typed-entries", None)}
    assert Print().doubts(typed_entries=entries) == set()


def test_an_answer_in_pencil_is_not_vouched_for_as_a_given():
    page = Print(find_genre("sudoku").example())

    def read():
        (puzzle,) = extract_input(
            Input("page.png", cv2.imencode(".png", page.color)[1].tobytes()), Options(genre="sudoku")
        ).puzzles
        return puzzle

    clean = read()
    assert clean.verified
    answer = next(mark for mark in clean.verdict.solution if mark.text == "2")
    x, y = page.xy(*answer.at)
    cv2.putText(page.color, "2", (x - 16, y + 17), cv2.FONT_HERSHEY_SCRIPT_SIMPLEX, 1.6, (130,) * 3, 2)
    assert not read().transcribed


@pytest.mark.parametrize(
    ("remove", "add", "at"),
    [
        ([CIRCLE], [CIRCLE.but(shape="diamond")], (3, 1)),
        ([CIRCLE], [CIRCLE.but(color="black")], (3, 1)),
        (NUMBERS[:3], [mark.but(text="7") for mark in NUMBERS[:3]], (0, 1)),
        ([NUMBERS[4]], [text(4, 0, "92")], (4, 0)),
        ([], [text(5, 5, "1")], (5, 5)),
        ([BORDER], [], BORDER.at),
        ([], [Mark(kind="line", at=(5, 4.5))], (5, 4)),
    ],
    ids=["shape", "fill", "every copy", "tens", "phantom", "border", "line"],
)
def test_the_second_reader_objects_where_no_twin_can(remove, add, at):
    assert ("second-reading", at) in Print().doubts(changed(remove, add))


def test_a_cage_may_have_faint_sides_only_if_it_has_its_sum():
    cage = Mark(kind="cage", cells=((4, 2), (4, 3)))
    corner = Mark(kind="text", at=(4, 2), text="9", slot="top-left")
    summed = Print(changed(add=[corner]))
    assert summed.doubts(changed(add=[corner, cage])) == set()
    assert ("second-reading", (4.5, 3)) in Print().doubts(changed(add=[cage]))


def test_a_cage_that_is_read_too_small_is_doubted_although_it_has_its_sum():
    cage = Mark(kind="cage", cells=((3, 2), (3, 3), (3, 4)))
    corner = Mark(kind="text", at=(3, 2), text="9", slot="top-left")
    page = Print(changed(add=[corner, cage]))
    assert page.doubts(changed(add=[corner, cage])) == set()
    assert page.doubts(changed(add=[corner, cage.but(cells=cage.cells[:2])]))


def test_only_the_count_of_a_quadruple_s_digits_is_too_fine_for_the_second_reader():
    ring = Mark(kind="symbol", at=(0.5, 1.5), shape="circle", color="white")
    digits = [text(0.5, 1.5, digit) for digit in "127"]
    page = Print()
    cv2.circle(page.color, page.xy(*ring.at), 19, (255, 255, 255), -1)
    cv2.circle(page.color, page.xy(*ring.at), 19, (0, 0, 0), 1, cv2.LINE_AA)
    assert ("second-reading", ring.at) in page.doubts(changed(add=[ring, *digits]))
    for line, at in (("12", (0.47, 1.32)), ("7", (0.71, 1.42))):
        cv2.putText(page.color, line, page.xy(*at), cv2.FONT_HERSHEY_DUPLEX, 0.55, (0, 0, 0), 1, cv2.LINE_AA)
    assert page.doubts(changed(add=[ring, *digits])) == set()
    assert ("second-reading", ring.at) in page.doubts(changed(add=digits))


def test_a_shape_that_the_second_reader_was_not_taught_must_still_be_there():
    bar = Mark(kind="symbol", at=(5, 4), shape="bar", direction="right")
    page = Print()
    assert ("second-reading", bar.at) in page.doubts(changed(add=[bar]))
    cv2.line(page.color, page.xy(5, 3.6), page.xy(5, 4.4), (0, 0, 0), 8)
    assert page.doubts(changed(add=[bar])) == set()


def test_gray_on_a_green_ground_is_not_taken_for_a_colour():
    page = Print()
    for shade in SHADES:
        cv2.floodFill(page.color, None, page.xy(*shade.at), (120, 120, 120))
    page.color[page.color.min(axis=2) > 250] = (160, 255, 160)
    assert page.doubts(changed([CIRCLE], [CIRCLE.but(color="green")])) == set()


def test_a_lost_hairline_is_no_hole_but_a_notch_that_was_read_as_a_cell_is():
    page = Print(BOARD.but(holes=((5, 5),)))
    assert ("second-reading", (5, 5)) in page.doubts()
    page = Print()
    cv2.rectangle(page.color, page.xy(3.4, -0.4), page.xy(3.6, 5.4), (255, 255, 255), -1)
    for col in range(5):
        cv2.line(page.color, page.xy(3.3, col + 0.5), page.xy(3.7, col + 0.5), (0, 0, 0), 1)
    assert page.doubts() == set()


def test_two_readers_that_agree_are_sure_and_two_that_differ_are_not():
    eight, nine = NUMBERS[3], text(2, 2, "9")
    page = Print()
    assert page.audited(unsure=(Unsure((2, 2), eight, 0.7, (nine,)), Unsure((5, 5), None, 0.7))).unsure == ()
    misread = Unsure((2, 2), nine, 0.7, (eight,))
    assert page.audited(changed([eight], [nine]), unsure=(misread,)).unsure == (misread,)


def test_a_trace_that_the_second_reader_can_read_becomes_an_unsure_digit():
    drawing = Print().audited(changed([NUMBERS[3]]), unsure=(Unsure((2, 2), None, 0.7),))
    assert drawing.board == BOARD
    assert [reading.mark for reading in drawing.unsure] == [NUMBERS[3]]


def test_a_shadow_is_no_doubt_but_a_tint_under_it_is():
    plain = BOARD.but(marks=NUMBERS)
    page = Print(plain)
    x, y = page.xy(0.8, 0.2)
    down, across = np.indices(page.color.shape[:2], np.float32)
    shadow = cv2.GaussianBlur(np.where(down - y > 0.6 * (across - x), 0.62, 1.0), (0, 0), 9)
    light = (shadow * (0.95 - 0.25 * across / across.max()))[..., None]
    tinted = page.color.copy()
    cv2.floodFill(tinted, None, page.xy(4, 2), (190, 190, 190))
    page.color = (page.color * light).astype(np.uint8)
    assert page.doubts(plain) == set()
    page.color = (tinted * light).astype(np.uint8)
    assert ("second-reading", (4, 2)) in page.doubts(plain)


def test_a_hexagon_with_a_lost_mark_is_unlike_the_blank_ones():
    paper = Paper()
    paper.hexagons(3)
    paper.circle((350, 350), 14)
    page = Page(1, paper.pixels(), 1)
    (grid,) = read_page(page).grids
    (circle,) = grid.drawing.board.of_kind("symbol")
    assert grid.drawing.doubts == ()
    without = grid.drawing.board.but(marks=[mark for mark in grid.drawing.board.marks if mark != circle])
    assert [doubt.at for doubt in audit_tiling(page, grid.lattice, Drawing(without)).doubts] == [circle.at]
