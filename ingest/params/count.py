"""The circles in each row and column: `2○`."""

from ingest.params._text import number_param

COUNT = number_param(
    "count",
    caption="{}○",
    line=r"<n> ?[x×]? ?(?:[○◯]|circles?)|(?:[○◯]|circles?) ?[:=x×] ?<n>",
    prose=r"(?<![\w.])<n> (?:white )?circles\b|\bN ?= ?<n>\b",
    usual=lambda board: range(1, min(board.rows or 0, board.cols or 0) - 1),
)
