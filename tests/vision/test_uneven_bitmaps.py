"""Small bitmaps that a booklet has enlarged, whose lines fell unevenly on the pixels."""

import cv2
import numpy as np
import pytest

from ingest.pages.page import Page
from ingest.vision.page_grids import read_page


def bitmap(pitch, cells, frame):
    side = pitch * cells
    pixels = np.full((side + 60, side + 60), 255, np.uint8)
    pixels[30 - frame : 31 + side + frame, 30 - frame : 31 + side + frame] = 0
    inside = pixels[30 : 31 + side, 30 : 31 + side]
    inside[1:-1, 1:-1] = 255
    return pixels, inside


def marks_of(pixels, zoom):
    (grid,) = read_page(Page(1, cv2.resize(pixels, None, fx=zoom, fy=zoom), 1)).grids
    return grid.drawing.board.marks


@pytest.mark.parametrize(
    ("width", "borders"), [(2, 0), (4, 12)], ids=["a pixel more", "as bold as the frame"]
)
def test_two_heavier_lines_are_borders_only_if_they_are_bold(width, borders):
    pixels, inside = bitmap(32, 6, 4)
    inside[::32] = inside[:, ::32] = 0
    for x in (64, 96):
        inside[:, x - width // 2 : x + width // 2] = 0
    assert len(marks_of(pixels, 2)) == borders


@pytest.mark.parametrize(("radius", "dots"), [(3, 0), (8, 1)], ids=["crossing", "dot"])
def test_where_two_pale_lines_cross_they_are_darker_and_no_dot(radius, dots):
    pixels, inside = bitmap(48, 6, 4)
    for line in range(48, 288, 48):
        inside[line - 2 : line + 3, 1:-1] = inside[1:-1, line - 2 : line + 3] = 170
    cv2.circle(pixels, (174, 174), radius, (60,), -1)
    assert len(marks_of(cv2.GaussianBlur(pixels, (0, 0), 0.7), 1)) == dots
