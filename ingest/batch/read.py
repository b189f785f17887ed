"""Read an input and cut each puzzle's picture out of it, for the archive."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import TYPE_CHECKING

from ingest.archive.sourcefile import Crop, Extraction
from ingest.batch.parts import Part, split
from ingest.geometry import Box
from ingest.model.document import Puzzle
from ingest.model.errors import InputError
from ingest.pipeline.extract import extract_input
from ingest.pipeline.job import Input, Options, Spread, batched

if TYPE_CHECKING:
    from ingest.pages.source import Pages

_Cut = tuple[str, int, Box, float]  # a puzzle's id, page and bbox, and a margin

_CUTS_A_STEP = 8
_MARGIN_CELLS = 1.5  # beyond the outermost clue: enough to see a row or a clue that the reading missed
_LONGEST_SIDE = 1400  # pixels
_STRIP = 8  # in the source's units


def read(source: Input, options: Options, with_crops: bool, spread: Spread) -> Extraction | list[Part]:
    if parts := split(source, options):
        return parts
    document = extract_input(source, options, spread)
    cuts = [cut for puzzle in document.puzzles if with_crops and (cut := _cut(puzzle))]
    steps = batched(cuts, _CUTS_A_STEP)
    made = spread(partial(_crop_all, source.data, options.password), steps) if steps else []
    return Extraction(document, {puzzle_id: crop for crops in made for puzzle_id, crop in crops.items()})


def _cut(puzzle: Puzzle) -> _Cut | None:
    source, board = puzzle.source, puzzle.board
    if not (puzzle.id and source and source.page and source.bbox):
        return None
    x0, top, x1, bottom = source.bbox
    rows, cols = board.rows or 10, board.cols or 10
    spots = [mark.spot for mark in (*board.marks, *board.ignored)] if board.rows else []
    # The same on every side, since the page may be turned.
    outside = max((max(-r, -c, r - rows + 1, c - cols + 1) for r, c in spots), default=0)
    margin = (max(outside, 0) + _MARGIN_CELLS) * max(x1 - x0, bottom - top) / max(rows, cols)
    return puzzle.id, source.page, source.bbox, margin


def _crop_all(data: bytes, password: str | None, cuts: Sequence[_Cut]) -> dict[str, Crop]:
    from ingest.pages.source import open_pages

    crops = {}
    # A puzzle matters more than its picture, so one that can't be cut out goes without.
    with suppress(InputError), open_pages(data, password) as pages:
        for puzzle_id, page, bbox, margin in cuts:
            with suppress(InputError):
                if crop := _crop(pages, page, bbox, margin):
                    crops[puzzle_id] = crop
    return crops


def _crop(pages: "Pages", page: int, bbox: Box, margin: float) -> Crop | None:
    x0, top = (max(math.floor(side - margin), 0) for side in bbox[:2])
    x1, bottom = (math.ceil(side + margin) for side in bbox[2:])
    image = pages.crop(page, (x0, top, x1, bottom))
    # The page may end within the margin. A strip that stops at the grid gives the scale.
    scale = pages.crop(page, (x0, top, bbox[2], top + _STRIP)).width / max(bbox[2] - x0, 1)
    if not (image.width and image.height and scale):
        return None
    box = x0, top, round(x0 + image.width / scale, 1), round(top + image.height / scale, 1)
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    png = BytesIO()
    image.save(png, "PNG", icc_profile=None)
    return Crop(png.getvalue(), box)
