"""Numbers as buildings, where a taller one hides those behind it."""

from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, LatinSquare
from ingest.solver.named import NamedRule
from ingest.solver.program import Lit, Program


def towers_seen(p: Program, street: list[dict[int, Lit]]) -> list[Lit]:
    """For each building, that it is taller than all before it."""
    seen = []
    before: dict[int, Lit] = {}
    for heights in street:
        skyline = {height: p.atom() for height in heights}  # the tallest so far is at least this tall
        seen.append(p.atom())
        for height, reached in skyline.items():
            p.rule(reached, heights[height])
            p.rule(reached, skyline.get(height + 1, p.false))
            p.rule(reached, before.get(height, p.false))
            p.rule(seen[-1], reached, -before.get(height, p.false))
        before = skyline
    return seen


@NamedRule
def city_blocks(p: Program, clues: Clues) -> Digits[int]:
    """Every row and column holds each height once."""
    return LatinSquare(p, clues.squares, clues.numbers)


@NamedRule
def view_of_street(p: Program, street: list[dict[int, Lit]], number: int) -> None:
    """A number outside counts the buildings seen from there."""
    p.count(towers_seen(p, street), number)
