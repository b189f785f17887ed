"""Prove one solution, show two, or find none."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from ingest.model.board import Mark
from ingest.model.document import Verdict
from ingest.solver.clues import Clues, Invalid, Unsupported
from ingest.solver.program import OutOfTime, Program

Rules = Callable[[Program, Clues], None]


def solutions(rules: Rules, clues: Clues, timeout: float) -> Iterator[list[Mark]]:
    """Every solution once, however the rules' helper atoms fall."""
    import clingo

    deadline = time.monotonic() + timeout
    control = clingo.Control(["--models=0", "--project=project"], logger=lambda *_: None)
    with control.backend() as backend:
        program = Program(backend, deadline)
        rules(program, clues)
        backend.add_project([program.true, *{abs(lit) for lit, _ in program.answer}])
    with control.solve(yield_=True, async_=True) as search:
        while True:
            search.resume()
            if not search.wait(max(deadline - time.monotonic(), 0)):
                search.cancel()
                raise OutOfTime
            model = search.model()
            if model is None:
                return
            yield [mark for lit, mark in program.answer if model.is_true(lit)]


def solve(rules: Rules, clues: Clues, timeout: float) -> Verdict:
    try:
        found = list(islice(solutions(rules, clues, timeout), 2))
    except Invalid as error:
        return Verdict(status="invalid", reason=str(error))
    except Unsupported as error:
        return Verdict(status="unsupported", reason=str(error))
    except OutOfTime:
        return Verdict(status="timeout", reason=f"No answer in {timeout:g} s. Raise --timeout.")
    if not found:
        return Verdict(status="unsolvable")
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
