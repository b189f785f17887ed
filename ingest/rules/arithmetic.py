"""Regions whose numbers give their clue by a sum, difference, product or quotient."""

from ingest.notation.forms import Text
from ingest.rules.sequences import multiply_to, tallies
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Lit, Program

RESULTS = Text(r"[0-9]{1,9}[-+x/]?|\?", of_region=True)

_Tally = tuple[int, int]  # the largest number so far, and the sum or product of the others


def _gives(p: Program, cage: list[dict[int, Lit]], sign: str, result: int) -> Lit:
    """That this operation on the cage's numbers gives the result."""
    size = len(cage[0])

    def add(total: int, number: int) -> int | None:
        return total + number if total + number <= result else None

    def subtract(tally: _Tally, number: int) -> _Tally | None:
        rest = tally[1] + min(tally[0], number)
        return (max(tally[0], number), rest) if rest + result <= size else None

    def divide(tally: _Tally, number: int) -> _Tally | None:
        rest = tally[1] * (min(tally[0], number) or 1)
        return (max(tally[0], number), rest) if rest * max(result, 1) <= size else None

    if sign == "+":
        return tallies(p, cage, 0, add, lambda total: total == result)
    if sign == "-":
        return tallies(p, cage, (0, 0), subtract, lambda tally: tally[0] == tally[1] + result)
    if not result:
        return p.false
    if sign == "x":
        return multiply_to(p, cage, result)
    return tallies(p, cage, (0, 1), divide, lambda tally: tally[0] == tally[1] * result)


def regions_give_results(p: Program, clues: Clues, digits: Digits[int]) -> None:
    """By the operation shown, or else by any. Every cell may hold each number from 1 to the highest."""
    for cell, clue in p.each(clues.texts):
        if clue != "?":
            cage = [digits[member] for member in clues.regions[clues.region_of[cell]]]
            result = clue.rstrip("+-x/")
            signs = clue.removeprefix(result) or "+-x/"
            p.require(*(_gives(p, cage, sign, int(result)) for sign in signs))
