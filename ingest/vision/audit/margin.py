"""Ink near a grid that nothing has accounted for."""

from collections.abc import Sequence

from ingest.geometry import Box, Place
from ingest.model.board import Board
from ingest.pages.ocr import lacks_text
from ingest.pages.page import Page
from ingest.vision.audit.blots import SPILL, Blot, MarginInk
from ingest.vision.lattice import Lattice

# In cells:
_NEAR = 1.3  # what starts farther away is not the grid's
_CLOSE = 0.35  # and what starts nearer is, whatever stands behind it
_FOOT = 0.08  # of a page: its running head or foot


def stray_blots(
    page: Page, lattice: Lattice, board: Board, others: Sequence[Box], read: Sequence[Box]
) -> list[Blot]:
    """`others` are the page's other grids with their clues, and `read` what was read round this one."""
    ink = MarginInk(page.pixels, lattice)
    ink.wipe_board(board)
    for box in others:
        ink.wipe(box, SPILL)
    for box in (*read, *(word.box for word in page.words)):
        ink.wipe(box, 0.1)

    def is_near(blot: Blot) -> bool:
        to_clue = min((_gap(blot.box, box) for box in read), default=page.height)
        is_stacked = blot.is_like_digit and to_clue < 0.7 * lattice.pitch and _has_stacks(board)
        is_nearest = all(_gap(blot.box, other) > _gap(blot.box, lattice.box) for other in others)
        # A stack may reach nearer to the next grid than to its own.
        return is_stacked or (blot.gap <= _NEAR and (is_nearest or bool(blot.lanes and blot.gap < _CLOSE)))

    blots = list(ink.blots())
    strays = [blot for blot in blots if is_near(blot) and not _leads_answer_circles(blot, lattice, read)]
    if not lacks_text(page):
        return [blot for blot in strays if not (_is_furniture(blot, page) or _frames_label(blot, page))]
    captions = [blot for blot in blots if blot.is_like_words]  # OCR reads them
    return [blot for blot in strays if blot not in captions and not _is_badge(blot, captions)]


def _leads_answer_circles(blot: Blot, lattice: Lattice, read: Sequence[Box]) -> bool:
    """The arrow at the head of a row or column of them. No clue fills its cell as they do."""
    x, y = (blot.box[0] + blot.box[2]) / 2, (blot.box[1] + blot.box[3]) / 2
    circles = [box for box in read if min(box[2] - box[0], box[3] - box[1]) > lattice.pitch]
    in_line = [box for box in circles if box[0] < x < box[2] or box[1] < y < box[3]]
    is_small = max(blot.height, blot.width) < 1.1
    return is_small and len(in_line) > 2 and any(_gap(blot.box, box) < lattice.pitch for box in in_line)


def _is_furniture(blot: Blot, page: Page) -> bool:
    """A logo in the running head or foot."""
    at_end = blot.box[3] < _FOOT * page.height or blot.box[1] > (1 - _FOOT) * page.height
    return at_end and blot.gap > 0.7 and blot.width > 1.8 * blot.height


def _frames_label(blot: Blot, page: Page) -> bool:
    """The box or ring round a puzzle's number, too far out for a clue."""
    return blot.gap > (2 * _CLOSE if blot.lanes else _CLOSE) and any(
        _gap(blot.box, word.box) < 0
        and max(abs(side - own) for side, own in zip(blot.box, word.box, strict=True)) < word.size
        for word in page.words
        if word.text.replace(".", "").isdecimal()
    )


def _is_badge(blot: Blot, captions: Sequence[Blot]) -> bool:
    """The number or emblem with which a heading begins."""
    return not blot.lanes and any(
        blot.row < -1
        and abs(caption.row - blot.row) < 0.25 * blot.height
        and blot.height < 2.2 * caption.height
        and blot.width < 2.5 * blot.height
        and 0 < caption.col - blot.col - (caption.width + blot.width) / 2 < caption.height
        and caption.width > 4 * caption.height
        for caption in captions
    )


def _has_stacks(board: Board) -> bool:
    grid = board.geometry()
    return any(
        grid.place(mark.spot) is Place.OUTSIDE and grid.next_inward(mark.spot)
        for mark in board.of_kind("text")
    )


def _gap(box: Box, other: Box) -> float:
    return max(other[0] - box[2], box[0] - other[2], other[1] - box[3], box[1] - other[3])
