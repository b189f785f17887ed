import cv2
import numpy as np

from ingest.vision.reader.dirt import _off_diagonal
from ingest.vision.reader.pieces import Piece

CELL = 64


def drawn(digit):
    ink = np.zeros((55, 55), np.uint8)
    cv2.line(ink, (0, 0), (54, 54), 255, 1)
    cv2.putText(ink, digit, (14, 51), cv2.FONT_HERSHEY_DUPLEX, 0.8, 255, 2, cv2.LINE_AA)
    return Piece(0, 0, ink.astype(np.float32) / 255)


def test_a_sum_is_parted_from_the_diagonal_that_it_touches():
    assert [piece.label for piece in _off_diagonal(drawn("4"), CELL)] == ["\\", "4"]


def test_a_diagonal_with_anything_else_stays_whole():
    glyph = drawn("%")
    assert _off_diagonal(glyph, CELL) == [glyph]
