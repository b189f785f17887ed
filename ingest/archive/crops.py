"""Cut the picture of a puzzle, or of a place where one was not read, out of its page."""

import math
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from ingest.archive.anchors import problem_id
from ingest.archive.entry import UNREAD
from ingest.archive.sourcefile import Crop
from ingest.genres import find_genre
from ingest.geometry import Box
from ingest.model.document import Document, Problem, Puzzle
from ingest.model.errors import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

    from ingest.pages.source import Pages

_MARGIN_CELLS = 1.5  # beyond the outermost clue: enough to see a row or a clue that the reading missed
_BESIDE = 0.8  # of the grid's side: the room that a fleet, a bank or a word list takes
_ROUND_THE_UNREAD = 0.25  # of the box's longer side
_LONGEST_SIDE = 1400  # pixels
_STRIP = 8  # in the source's units
_BEYOND_ANY_PAGE = 1e6


class Cut(NamedTuple):
    name: str  # the id of a puzzle or a problem
    page: int
    bbox: Box | None  # None for the whole page
    margin: float


def cuts_of(document: Document) -> list[Cut]:
    return [
        *filter(None, map(_puzzle_cut, document.puzzles)),
        *filter(None, map(_problem_cut, document.problems)),
    ]


def _puzzle_cut(puzzle: Puzzle) -> Cut | None:
    source, board, genre = puzzle.source, puzzle.board, find_genre(puzzle.genre)
    if not (puzzle.id and source and source.page and source.bbox):
        return None
    rows, cols, side = board.rows or 10, board.cols or 10, _longer_side(source.bbox)
    spots = [*(mark.spot for mark in (*board.marks, *board.ignored)), *(d.at for d in puzzle.doubts if d.at)]
    # The same on every side, since the page may be turned.
    outside = max((max(-r, -c, r - rows + 1, c - cols + 1) for r, c in spots if board.rows), default=0)
    margin = (max(outside, 0) + _MARGIN_CELLS) * side / max(rows, cols)
    has_more = board.params or puzzle.beside or (genre and genre.form.params)
    return Cut(puzzle.id, source.page, source.bbox, margin + _BESIDE * side if has_more else margin)


def _problem_cut(problem: Problem) -> Cut | None:
    page, bbox = problem.source.page, problem.source.bbox
    if problem.code not in UNREAD or not page:
        return None
    return Cut(problem_id(problem), page, bbox, _ROUND_THE_UNREAD * _longer_side(bbox) if bbox else 0)


def _longer_side(box: Box) -> float:
    return max(box[2] - box[0], box[3] - box[1])


def crop_all(data: bytes, password: str | None, cuts: Sequence[Cut]) -> dict[str, Crop]:
    from ingest.pages.source import open_pages

    crops = {}
    # A puzzle matters more than its picture, so one that can't be cut out goes without.
    with suppress(InputError), open_pages(data, password) as pages:
        for cut in cuts:
            with suppress(InputError):
                if crop := _crop(pages, cut):
                    crops[cut.name] = crop
    return crops


def whole_page(pages: "Pages", number: int) -> tuple["Image", Box]:
    """With what it covers, in the source's units."""
    image = pages.crop(number, (0, 0, _BEYOND_ANY_PAGE, _BEYOND_ANY_PAGE))
    # A short strip tells roughly how wide the page is, and a strip nearly that wide tells the scale.
    rough = _scale(pages, number, 0, 0, 2 * _STRIP)
    scale = _scale(pages, number, 0, 0, math.floor(0.9 * image.width / rough)) if rough else 0
    if not scale:
        raise InputError("no-such-page", f"Page {number} is too small to show.")
    return image, (0, 0, round(image.width / scale, 1), round(image.height / scale, 1))


def _scale(pages: "Pages", page: int, x0: float, top: float, x1: float) -> float:
    return pages.crop(page, (x0, top, x1, top + _STRIP)).width / max(x1 - x0, 1)


def _crop(pages: "Pages", cut: Cut) -> Crop | None:
    if cut.bbox is None:
        image, box = whole_page(pages, cut.page)
    else:
        x0, top = (max(math.floor(side - cut.margin), 0) for side in cut.bbox[:2])
        x1, bottom = (math.ceil(side + cut.margin) for side in cut.bbox[2:])
        image = pages.crop(cut.page, (x0, top, x1, bottom))
        # The page may end within the margin. A strip that stops at the grid gives the scale.
        scale = _scale(pages, cut.page, x0, top, cut.bbox[2])
        if not (image.width and image.height and scale):
            return None
        box = x0, top, round(x0 + image.width / scale, 1), round(top + image.height / scale, 1)
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    png = BytesIO()
    image.save(png, "PNG", icc_profile=None)
    return Crop(png.getvalue(), box)
