"""Grids that show little of their own lines, or that stand in each other's way."""

import numpy as np

from ingest.pages.page import Page
from ingest.vision.finder import _parted, find_grids
from ingest.vision.lattice import Lattice
from ingest.vision.page_grids import read_page
from tests.vision.grids import Paper, scanned
from tests.vision.test_finder import assert_read


def frame(paper, vertices, width=4):
    corners = vertices[[0, 0, -1, -1, 0], [0, -1, -1, 0, 0]]
    for n in range(4):
        paper.line(corners[n], corners[n + 1], width)


def middle(vertices, row, col):
    return (vertices[row, col] + vertices[row + 1, col + 1]) / 2


def test_a_solution_whose_crosses_hide_its_dots_lies_as_its_example_does():
    paper = Paper(500, 760)
    example, solution = (paper.lattice(5, 5, 56, (100, top)) for top in (60, 410))
    for vertices in (example, solution):
        for dot in vertices.reshape(-1, 2):
            paper.circle(dot, 3.5)
        for row, col in ((0, 0), (1, 2), (2, 4), (3, 1), (4, 3)):
            paper.text(middle(vertices, row, col), "2", 36)
    frame(paper, solution, 6)
    for ends in (solution[1:-1, :-1] + solution[1:-1, 1:], solution[:-1, 1:-1] + solution[1:, 1:-1]):
        for centre in ends.reshape(-1, 2) / 2:
            for slant in ((9, 9), (9, -9)):
                paper.line(centre - slant, centre + slant, 2)
    assert_read(paper)


def test_a_picture_of_the_same_size_is_no_solution():
    paper = Paper(500, 760)
    paper.grid(5, 5, 56, (100, 60))
    paper.circle((240, 550), 140, 255)
    paper.circle((240, 550), 60)
    assert [grid.rows for grid in find_grids(paper.pixels()).lattices] == [5]


def test_a_cross_of_clues_is_no_nonogram():
    paper = Paper()
    vertices = paper.lattice(10, 10, 50, (80, 80))
    for lines in (vertices, vertices.swapaxes(0, 1)):
        for line in lines:
            paper.line(line[0], line[-1])
    frame(paper, vertices)
    for along in range(10):
        for cell in ((3, along), (6, along), (along, 3), (along, 6)):
            paper.text(middle(vertices, *cell), "5", 34)
    assert_read(paper)


def test_tiles_that_are_cut_into_pieces_have_the_pitch_of_the_pieces():
    paper = Paper()
    vertices = paper.lattice(12, 12, 44, (80, 80))
    for lines in (vertices, vertices.swapaxes(0, 1)):
        for line in lines[::3]:
            paper.line(line[0], line[-1], 4)
    notch = np.array([(2, 0), (2, 1), (1, 1), (1, 2), (2, 2), (2, 3)])
    for row, col in np.ndindex(4, 4):
        path = vertices[*(notch[:, :: (-1) ** (row + col)] + (3 * row, 3 * col)).T]
        for n in range(len(path) - 1):
            paper.line(path[n], path[n + 1])
    assert_read(paper)


def test_a_loop_over_dashed_lines_does_not_halve_the_pitch():
    paper = Paper()
    paper.grid(6, 6, 80, lines="dashed", content="loop")
    assert_read(paper)


def test_a_logo_of_discs_is_no_grid():
    paper = Paper()
    for row, col in ((0, 0), (0, 1), (0, 2), (1, 1), (2, 0), (2, 1), (2, 3), (3, 1), (3, 3)):
        paper.circle((200 + 50 * col, 200 + 50 * row), 19)
    assert find_grids(paper.pixels()).lattices == ()


def test_a_scanning_app_leaves_the_curl_in_a_white_page():
    paper = Paper()
    rows, cols = np.indices((11, 11))
    vertices = paper.lattice(10, 10, 54, (80, 80))
    vertices[..., 0] += 5 * (rows / 5 - 1) ** 2 * (1 - cols / 5)
    for dot in vertices.reshape(-1, 2):
        paper.circle(dot, 4)
    assert_read(paper, within=0.03)


def test_the_end_of_a_stack_that_reaches_the_grid_above_is_neither_stolen_nor_lost_in_silence():
    paper = Paper(500, 900)
    for top in (160, 560):
        paper.grid(5, 5, 56, (150, top), content="none")
        for x, y in ((178, top - 28), (290, top - 28), (290, top - 84), (122, top + 84), (66, top + 84)):
            paper.text((x, y), "2", 34)
    upper, lower = (grid.drawing for grid in read_page(Page(1, paper.pixels(), 1)).grids)
    assert len(upper.board.marks) == 5
    assert lower.board.marks == upper.board.marks or (-2, 2) in {doubt.at for doubt in lower.doubts}


def test_a_scanned_table_is_no_tiling_and_no_lost_puzzle():
    paper = Paper()
    xs, ys = (80, 200, 460, 620), range(120, 521, 50)
    for x in xs:
        paper.line((x, ys[0]), (x, ys[-1]))
    for y in ys:
        paper.line((xs[0], y), (xs[-1], y))
    seen = read_page(Page(1, scanned(paper, 0.4)[0], 1))
    assert (seen.grids, seen.unread) == ((), ())


def test_a_lattice_that_was_laid_over_two_framed_grids_is_parted_at_their_gutter():
    paper = Paper(600, 900)
    for top in (80, 450):
        paper.grid(6, 6, 60, (100, top), lines="dashed", content="circles")
    over_both = np.stack(np.meshgrid(np.linspace(100, 460, 7), np.linspace(80, 810, 13)), axis=2)
    parts = _parted(paper.pixels(), [Lattice(over_both.astype(np.float32))])
    assert [(part.rows, part.cols, round(part.box[1], -1)) for part in parts] == [(6, 6, 80), (6, 6, 450)]


def test_a_double_line_inside_one_frame_is_no_gutter():
    paper = Paper()
    vertices = paper.grid(8, 8, 60, content="none")
    (left, y), (right, _) = vertices[4, [0, -1]]
    paper.box(left + 3, y - 2, right - 3, y + 2, 255)
    for off in (-4, 4):
        paper.line((left, y + off), (right, y + off), 3)
    assert_read(paper)


def test_rings_on_a_board_like_go_make_no_frame_inside_it():
    paper = Paper(400, 400)
    vertices = paper.lattice(6, 6, 40, (80, 80))
    for lines in (vertices, vertices.swapaxes(0, 1)):
        for line in lines:
            paper.line(line[0], line[-1], 1, 128, dashes=36, duty=0.5)
    for at in ((1, 2), (1, 4), (2, 1), (4, 1), (2, 5), (4, 5), (5, 2), (5, 4)):
        paper.circle(vertices[at], 15, 255)
        paper.text(vertices[at], "2", 24)
    assert_read(paper)
