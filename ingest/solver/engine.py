"""Prove one solution, show two, or find none."""

from collections import Counter
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from itertools import islice
from typing import TYPE_CHECKING

from ingest.geometry import Point
from ingest.model.board import Mark
from ingest.model.document import Verdict
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, OutOfTime, Program, clock

if TYPE_CHECKING:
    from clingo import Control, SolveHandle

Rules = Callable[[Program, Clues], object]

# Trying true first, which places a piece or shades a cell, shortens the slowest searches.
_EVERY_SOLUTION = ["--models=0", "--project=project", "--sign-def=pos"]
# The search for a conflict is limited in steps, not seconds, so that its result is the same on any machine.
_BRIEF_SEARCH = ["--models=1", "--solve-limit=300"]
_MOST_CLUES_TO_SIFT = 40
_MOST_CLUES_IN_CONFLICT = 12
_SHORTEST_WAIT = 0.01
_LONGEST_WAIT = 0.5  # seconds; Python sees Ctrl-C only between waits


def solve(rules: Rules, clues: Clues, timeout: float) -> Verdict:
    deadline = clock() + timeout
    try:
        with closing(solutions(rules, clues, timeout)) as search:
            found = list(islice(search, 2))
    except OutOfTime:
        return Verdict(status="timeout", reason=f"No answer in {timeout:g} s. Raise --timeout.")
    if not found:
        conflict = None
        with suppress(OutOfTime):
            conflict = _conflict(rules, clues, deadline)
        return Verdict(status="unsolvable", conflict=conflict)
    if len(found) == 1:
        return Verdict(status="unique", solution=tuple(found[0]))
    first, second = Counter(found[0]), Counter(found[1])
    differences = sorted({mark.spot for mark in (first - second) + (second - first)})
    return Verdict(
        status="multiple",
        solution=tuple(found[0]),
        alternative=tuple(found[1]),
        differences=tuple(differences),
    )


def solutions(rules: Rules, clues: Clues, timeout: float) -> Generator[list[Mark], None, None]:
    """Every solution once, however the rules' helper atoms fall."""
    deadline = clock() + timeout
    control, program = _build(rules, clues, deadline, blame=False)
    with control.solve(yield_=True, async_=True) as search:
        while True:
            search.resume()
            _wait(search, deadline)
            model = search.model()
            if model is None:
                return
            yield program.solution(model.is_true)


def _build(rules: Rules, clues: Clues, deadline: float, blame: bool) -> tuple["Control", Program]:
    import clingo

    control = clingo.Control(_BRIEF_SEARCH if blame else _EVERY_SOLUTION, logger=lambda *_: None)
    with control.backend() as backend:
        program = Program(backend, deadline, blame)
        rules(program, clues)
        # clingo numbers its own atoms from the highest in any rule, and must not reuse one that has no rule.
        program.rule(program.atom())
        backend.add_project(program.shown_atoms())
    for propagator in program.propagators:
        control.register_propagator(propagator)
    program.check_time()
    return control, program


def _wait(search: "SolveHandle", deadline: float) -> None:
    while not search.wait(min(max(deadline - clock(), _SHORTEST_WAIT), _LONGEST_WAIT)):
        if clock() >= deadline:
            search.cancel()
            raise OutOfTime


def _conflict(rules: Rules, clues: Clues, deadline: float) -> tuple[Point, ...] | None:
    """A few clues that can't all hold, if a brief search finds them."""
    control, program = _build(rules, clues, deadline, blame=True)

    def core(guards: list[Lit]) -> list[Lit] | None:
        with control.solve(assumptions=guards, async_=True) as search:
            _wait(search, deadline)
            return sorted(set(search.core()) & set(guards)) if search.get().unsatisfiable else None

    suspects = core(list(program.guards)) if program.guards else None
    if not suspects or len(suspects) > _MOST_CLUES_TO_SIFT:
        return None
    for guard in list(suspects):
        if guard in suspects and (fewer := core([other for other in suspects if other != guard])) is not None:
            suspects = fewer
    places = sorted({program.guards[guard] for guard in suspects})
    return tuple(places) if 0 < len(places) <= _MOST_CLUES_IN_CONFLICT else None
