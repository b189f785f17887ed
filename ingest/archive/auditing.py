"""Check a reading of an earlier release against its crop, which today's reader reads afresh."""

from dataclasses import replace
from io import BytesIO

from PIL import Image

from ingest.archive.judging import UNAUDITED
from ingest.archive.sourcefile import Crop
from ingest.model.claims import Claims
from ingest.model.document import Puzzle, Source
from ingest.pipeline.box import read_outlines
from ingest.pipeline.job import Input, Options
from ingest.pipeline.outline import Outline, corners_of
from ingest.pipeline.puzzle import make_puzzle


def audited(puzzle: Puzzle, crop: Crop) -> Puzzle:
    """Without its doubt `unaudited`, if the crop gives the same puzzle and the audits find nothing."""
    board = puzzle.board
    if not (board.rows and board.cols):
        return puzzle
    with Image.open(BytesIO(crop.png)) as image:
        scale = image.width / (crop.box[2] - crop.box[0])
    corners = corners_of(puzzle.source or Source())
    on_crop = tuple(((x - crop.box[0]) * scale, (y - crop.box[1]) * scale) for x, y in corners)
    [draft] = read_outlines(Input("crop", crop.png), None, 1, [Outline(on_crop, (board.rows, board.cols))])
    claims = Claims(genre=puzzle.genre, genre_basis="option", variants=puzzle.variants)
    fresh = make_puzzle(replace(draft, claims=claims).with_params(board.params), Options(verify=False))
    if fresh.fingerprint != puzzle.fingerprint or not fresh.transcribed:
        return puzzle
    doubts = [doubt for doubt in puzzle.doubts if doubt != UNAUDITED]
    return puzzle.but(doubts=doubts, checks={**puzzle.checks, "reading": "pass"})
