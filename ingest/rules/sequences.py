"""Rules that read a row of cells in order and keep a running tally, such as a sum."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TypeVar

from ingest.solver.program import Lit, Program

Tally = TypeVar("Tally", bound=Hashable)


def tallies(
    p: Program,
    cells: Sequence[Mapping[int, Lit]],
    start: Tally,
    advance: Callable[[Tally, int], Tally | None],
    accept: Callable[[Tally], bool],
) -> Lit:
    """True when the cells' values lead from `start` to a tally that is accepted.

    Each cell must hold exactly one of its values. `advance` gives None where a value can't follow.
    """
    moves: list[dict[Tally, dict[int, Tally]]] = []
    reachable = [start]
    for values in cells:
        p.check_time()
        moves.append({t: {v: to for v in values if (to := advance(t, v)) is not None} for t in reachable})
        reachable = list(dict.fromkeys(to for onward in moves[-1].values() for to in onward.values()))

    # Going backwards, only the tallies that can still be accepted get an atom.
    accepted = p.atom()
    alive = {tally: accepted for tally in reachable if accept(tally)}
    for values, onward in zip(reversed(cells), reversed(moves), strict=True):
        before: dict[Tally, Lit] = {}
        useful: set[int] = set()
        for tally, targets in onward.items():
            if ways := {value: alive[to] for value, to in targets.items() if to in alive}:
                before[tally] = p.atom()
                useful.update(ways)
                for value, target in ways.items():
                    p.rule(target, before[tally], values[value])
        for value in values.keys() - useful:
            p.forbid(accepted, values[value])  # implied, but this way it is seen before any search
        alive = before
    if start in alive:
        p.rule(alive[start])
    return accepted


def multiply_to(p: Program, cells: Sequence[Mapping[int, Lit]], result: int) -> Lit:
    """That the product of the cells' positive values is this."""

    def multiply(so_far: int, number: int) -> int | None:
        return so_far * number if result % (so_far * number) == 0 else None

    return tallies(p, cells, 1, multiply, lambda so_far: so_far == result) if result else p.false
