"""A stroke and the clues that it runs through or between are told apart."""

from io import BytesIO

import cv2
import numpy as np
from PIL import Image

from ingest.pages.source import open_pages
from ingest.vision.page_grids import read_page

CELL, SIDE = 80, 5


def at(row, col):
    return round((col + 1.5) * CELL), round((row + 1.5) * CELL)


def marks_of(draw):
    picture = np.full(((SIDE + 2) * CELL,) * 2 + (3,), 255, np.uint8)
    for n in np.arange(SIDE + 1) - 0.5:
        for ends in ((at(n, -0.5), at(n, SIDE - 0.5)), (at(-0.5, n), at(SIDE - 0.5, n))):
            cv2.line(picture, *ends, (0, 0, 0), 2)
    draw(picture)
    file = BytesIO()
    Image.fromarray(picture).save(file, "PNG")
    with open_pages(file.getvalue(), None) as pages:
        return read_page(pages.page(1)).grids[0].drawing.board


def test_a_pearl_under_a_coloured_loop_is_no_bulb():
    def draw(picture):
        cv2.circle(picture, at(0, 0), 26, (0, 0, 0), -1, cv2.LINE_AA)
        cv2.polylines(picture, [np.array([at(0, 0), at(0, 3), at(3, 3), at(3, 0)])], True, (20, 90, 190), 7)

    board = marks_of(draw)
    assert [(mark.at, mark.color) for mark in board.of_kind("symbol")] == [((0, 0), "black")]
    assert (len(board.of_kind("line")), board.of_kind("path")) == (12, [])


def test_a_diagonal_is_found_where_sums_ink_the_middle_of_the_other_one():
    def draw(picture):
        cv2.line(picture, at(0.5, 1.5), at(1.5, 2.5), (0, 0, 0), 2, cv2.LINE_AA)
        cv2.line(picture, at(1.3, 1.7), at(0.7, 2.3), (0, 0, 0), 4, cv2.LINE_AA)

    assert [mark.points for mark in marks_of(draw).of_kind("path")] == [((0.5, 1.5), (1.5, 2.5))]
