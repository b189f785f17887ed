"""Outside clues in which the first number seen, X, says how far to look."""

from collections.abc import Sequence

from ingest.geometry import Cell
from ingest.rules.numbering import add_up
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def xth_is(p: Program, digits: Digits[int], line: Sequence[Cell], number: int) -> None:
    for first, lit in digits[line[0]].items():
        p.require(-lit, digits.holds(line[first - 1], number) if first <= len(line) else p.false)


def first_x_add_up(p: Program, digits: Digits[int], line: Sequence[Cell], total: int) -> None:
    for first, lit in digits[line[0]].items():
        add_up(p, digits, line[:first], total, when=[lit])
