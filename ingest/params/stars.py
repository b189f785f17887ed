"""The stars in each row, column and region: `2★`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ingest.model.board import Board
from ingest.model.legend import LegendItem
from ingest.params._param import Finding
from ingest.params._text import lines_of, number_param, unbracketed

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
    line=rf"<n>[ -]?[x×]? ?(?:{_STAR}|stars?)|(?:{_STAR}|stars?) ?[:=x×]? ?<n>",
    prose=r"(?<![\w.])(?!\d\d)<n>[ -]?(?:stars?\b|[★☆⭐])|\bstars? ?[:=] ?(\d)\b",
    is_unmistakable=True,
    usual=lambda board: _possible(board)[:_MOST_USUAL],
    rivals=_others,
)


def _read(legend: Sequence[LegendItem]) -> Iterator[Finding]:
    """A count, or else that many stars in a row, which elsewhere rates a puzzle's difficulty."""
    rows = (line for line in lines_of(legend) if re.fullmatch("[★☆⭐]+", unbracketed(line.text)))
    counts = list(_COUNTED.read(legend))
    yield from counts or (Finding(len(unbracketed(row.text)), [row], needs_genre=True) for row in rows)


STARS = replace(_COUNTED, read=_read)
