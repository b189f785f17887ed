"""Rules with too many cases to write down beforehand: each candidate solution is checked instead."""

from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, cast

from ingest.solver.program import Holds, Lit, Program

if TYPE_CHECKING:
    from clingo import PropagateControl, PropagateInit, Propagator

Faults = Callable[[Holds], Iterable[list[Lit]]]


def forbid_lazily(p: Program, atoms: Collection[Lit], faults: Faults) -> None:
    """`faults` looks at these atoms in a candidate, and gives lists of true literals that no solution has."""
    case = list(p.case)

    def in_this_case(holds: Holds) -> Iterable[list[Lit]]:
        return (fault + case for fault in faults(holds)) if all(map(holds, case)) else ()

    # clingo calls whichever of its methods a propagator has, and its base class is slow to import.
    p.propagators.append(cast("Propagator", _Checker({*map(abs, atoms), *map(abs, case)}, in_this_case)))


class _Checker:
    """A clingo propagator that is called once everything is decided."""

    def __init__(self, atoms: Collection[Lit], faults: Faults) -> None:
        self._atoms = sorted(atoms)
        self._faults = faults
        self._in_solver: dict[Lit, int] = {}

    def init(self, init: "PropagateInit") -> None:
        for atom in self._atoms:
            lit = init.solver_literal(atom)
            init.freeze_literal(lit)
            self._in_solver[atom], self._in_solver[-atom] = lit, -lit

    def check(self, control: "PropagateControl") -> None:
        is_true = control.assignment.is_true
        true = {atom if is_true(self._in_solver[atom]) else -atom for atom in self._atoms}
        # The solver backtracks on the first fault that it hears of, and the shortest one rules out most.
        if (fault := min(self._faults(true.__contains__), key=len, default=None)) is not None:
            control.add_nogood([self._in_solver[lit] for lit in fault])
