"""The stars in each row, column and region: `2★`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ingest.model.board import Board
from ingest.params._text import in_lines, number_param

_STAR = "[★☆⭐✩✭*]"
_MOST_USUAL = 6


def _possible(board: Board) -> range:
    # Two neighbouring rows hold twice the count, in columns that do not touch.
    return range(1, (min(board.rows or 0, board.cols or 0) + 1) // 4 + 1)


def _others(board: Board, stars: int) -> Sequence[int]:
    return [other for other in _possible(board) if other != stars]


_COUNTED = number_param(
    "stars",
    caption="{}★",
    line=rf"<n> ?[x×]? ?(?:{_STAR}|stars?)|(?:{_STAR}|stars?) ?[:=x×]? ?<n>",
    prose=r"(?<![\w.])(?!\d\d)<n>[ -]?(?:stars?\b|[★☆⭐])|\bstars? ?[:=] ?(\d)\b",
    is_unmistakable=True,
    usual=lambda board: _possible(board)[:_MOST_USUAL],
    rivals=_others,
)
_in_a_row = in_lines(lambda text: len(text) if re.fullmatch("[★☆⭐]+", text) else None)

STARS = replace(_COUNTED, read=lambda *seen: [*_COUNTED.read(*seen), *_in_a_row(*seen)])
