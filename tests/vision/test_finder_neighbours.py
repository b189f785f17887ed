"""Grids that show little of their own lines, or that stand in each other's way."""

import numpy as np

from ingest.pages.page import Page
from ingest.vision.finder import find_grids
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


def test_a_scanned_table_is_no_tiling_and_no_lost_puzzle():
    paper = Paper()
    xs, ys = (80, 200, 460, 620), range(120, 521, 50)
    for x in xs:
        paper.line((x, ys[0]), (x, ys[-1]))
    for y in ys:
        paper.line((xs[0], y), (xs[-1], y))
    seen = read_page(Page(1, scanned(paper, 0.4)[0], 1))
    assert (seen.grids, seen.unread) == ((), ())
