"""A ground logic program, written from Python straight into clingo's backend."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from ingest.geometry import Point
from ingest.model.board import Mark, shared_mark
from ingest.model.errors import Unsupported
from ingest.solver.cases import Cases
from ingest.solver.cases import Lit as Lit

if TYPE_CHECKING:
    from clingo import Propagator

Holds = Callable[[Lit], bool]
K = TypeVar("K")
P = TypeVar("P", bound=Point)
V = TypeVar("V")

_STEPS_PER_CLOCK_CHECK = 512
_LITERALS_PER_CLOCK_CHECK = 2000
_MOST_LITERALS = 6_000_000  # some hundreds of megabytes

# CPU time, so that whether a puzzle times out does not depend on what else the machine is doing.
clock = time.process_time


class Backend(Protocol):
    """The part of clingo's that a program needs."""

    def add_rule(self, head: Sequence[Lit], body: Sequence[Lit], choice: bool, /) -> None: ...

    def add_weight_rule(
        self, head: Sequence[Lit], least: int, body: Sequence[tuple[Lit, int]], /
    ) -> None: ...


class OutOfTime(Exception):
    """The deadline passed."""


class Program:
    """What a genre's rules write to. With `blame`, each clue's constraints can be switched off."""

    def __init__(self, backend: Backend, deadline: float, blame: bool = False) -> None:
        self._backend = backend
        self._deadline = deadline
        self._blame = blame
        self._atoms = 0
        self._next_check = 0
        self._literals = 0
        self._guard: tuple[Lit, ...] = ()
        self.case: tuple[Lit, ...] = ()  # what is stated now holds only in this case of a clue
        self.told: set[Point] = set()  # the clues whose cases have been gone through
        self.stated: set[object] = set()  # the named rules that were asked for
        self.replaced: dict[object, Callable[..., Any]] = {}
        self._shown: set[Lit] = set()
        self._describers: list[Callable[[Holds], Iterable[Mark]]] = []
        self.propagators: list[Propagator] = []  # for rules too large to write out
        self.guards: dict[Lit, Point] = {}
        self.true = self.atom()
        self.false = -self.true
        self.rule(self.true)

    def atom(self) -> Lit:
        """False unless a rule derives it."""
        # Nothing is grounded, so the numbers are all ours, and counting is cheaper than asking clingo.
        self._atoms += 1
        if not self._atoms % _STEPS_PER_CLOCK_CHECK:
            self.check_time()
        return self._atoms

    def check_time(self) -> None:
        """For long work that adds no rule; adding rules checks by itself."""
        if clock() >= self._deadline:
            raise OutOfTime

    def make_room(self, literals: int) -> None:
        """For rules that hold much in memory before they state it; stating counts by itself."""
        self._literals += literals
        if self._literals >= self._next_check:
            self._next_check = self._literals + _LITERALS_PER_CLOCK_CHECK
            self.check_time()
        if self._literals > _MOST_LITERALS:
            raise Unsupported("The board is too large, or has too few clues, for its rules to fit in memory.")

    def _add(self, head: Sequence[Lit], body: Sequence[Lit], choice: bool = False) -> None:
        self._literals += len(head) + len(body)
        if self._literals >= self._next_check:
            self.make_room(0)
        if self.false not in body:
            self._backend.add_rule(head, body, choice)

    def choice(self) -> Lit:
        """Free to be true or false."""
        atom = self.atom()
        self._add((atom,), self.case, choice=True)
        return atom

    def choices(self, keys: Iterable[K]) -> dict[K, Lit]:
        atoms = {key: self.atom() for key in keys}
        if atoms:
            self._add(list(atoms.values()), self.case, choice=True)
        return atoms

    def rule(self, head: Lit, *body: Lit) -> None:
        """Derive the head from the body. An atom never supports itself, which gives reachability."""
        self._add((head,), body + self.case)

    def forbid(self, *lits: Lit) -> None:
        """Not all of these."""
        self._add((), lits + self._guard + self.case)

    def require(self, *lits: Lit) -> None:
        """At least one of these."""
        self.forbid(*[-lit for lit in lits])

    def same(self, one: Lit, other: Lit, when: Iterable[Lit] = ()) -> None:
        """Both or neither, whenever all of `when` hold."""
        when = list(when)
        self.forbid(one, -other, *when)
        self.forbid(-one, other, *when)

    def all_of(self, lits: Iterable[Lit]) -> Lit:
        head = self.atom()
        self._add((head,), tuple(lits))
        return head

    def any_of(self, lits: Iterable[Lit]) -> Lit:
        head = self.atom()
        for lit in lits:
            self._add((head,), (lit,))
        return head

    def weighs(self, least: int, weighted: Iterable[tuple[Lit, int]]) -> Lit:
        """True when the weights (none negative) of the true literals come to `least` or more."""
        head, body = self.atom(), list(weighted)
        self.make_room(len(body))
        self._backend.add_weight_rule([head], least, body)
        return head

    def at_least(self, count: int, lits: Iterable[Lit]) -> Lit:
        return self.weighs(count, [(lit, 1) for lit in lits])

    def count(
        self, lits: Iterable[Lit], least: int, most: int | None = None, when: Iterable[Lit] = ()
    ) -> None:
        """Between `least` and `most` are true; exactly `least` if there is no `most`."""
        lits, when = list(lits), list(when)
        most = least if most is None else most
        if least > len(lits):
            self.forbid(*when)
        elif least == 1:
            self.forbid(*[-lit for lit in lits], *when)
        elif least > 1:
            self.forbid(-self.at_least(least, lits), *when)
        if most < len(lits):
            self.forbid(self.at_least(most + 1, lits), *when)

    def total(
        self,
        weighted: Iterable[tuple[Lit, int]],
        least: int,
        most: int | None = None,
        when: Iterable[Lit] = (),
    ) -> None:
        """As `count`, for the weights (none negative) of the true literals."""
        weighted, when = list(weighted), list(when)
        self.forbid(-self.weighs(least, weighted), *when)
        self.forbid(self.weighs((least if most is None else most) + 1, weighted), *when)

    def none_before(self, lits: Mapping[K, Lit]) -> dict[K, Lit]:
        """For each key, that no literal before its own is true."""
        firsts, none_yet = {}, self.true
        for key, lit in lits.items():
            firsts[key] = none_yet
            none_yet = self.all_of((none_yet, -lit))
        return firsts

    def each(self, clues: Mapping[P, V]) -> Iterator[tuple[P, V]]:
        """The clues one by one; what is forbidden meanwhile is blamed on that clue in a conflict.

        A clue whose value is open comes once for each value. What is stated meanwhile holds in that case
        alone, so the loop must not hand on conclusions by other ways, such as in a list.
        """
        outer_guard, outer_case = self._guard, self.case
        guards: dict[P, Lit] = {}
        turns: list[tuple[P, V, tuple[Lit, ...]]] = [(at, value, ()) for at, value in clues.items()]
        if isinstance(clues, Cases):
            turns += [(at, value, (lit,)) for at, value, lit in clues.cases]
            self.told.update(at for at, _, _ in clues.cases)
        try:
            for at, value, case in turns:
                if self._blame and at not in guards:
                    self.case = ()
                    guards[at] = self.choice()
                    self.guards[guards[at]] = at
                self._guard, self.case = (guards[at],) if self._blame else (), outer_case + case
                yield at, value
        finally:
            self._guard, self.case = outer_guard, outer_case

    @contextmanager
    def unconditionally(self) -> Iterator[None]:
        """For what is stated once, on first use, and must not depend on the clue that happens to use it."""
        before, self._guard, self.case = (self._guard, self.case), (), ()
        try:
            yield
        finally:
            self._guard, self.case = before

    def show_with(self, lits: Iterable[Lit], describe: Callable[[Holds], Iterable[Mark]]) -> None:
        """These literals are part of the answer, and `describe` gives a solution's marks for them.

        Two solutions differ only in what is shown.
        """
        self._shown.update(map(abs, lits))
        self._describers.append(describe)

    def show(self, lit: Lit, mark: Mark) -> None:
        """The solution has this mark when the literal holds."""
        self.show_with([lit], lambda holds: [mark] if holds(lit) else [])

    def show_each(self, lits: Mapping[P, Lit], **fields: Any) -> None:
        """Show a mark with these fields at each place. Only the marks of a solution are ever built."""
        shown = dict(lits)
        self.show_with(
            shown.values(), lambda holds: [shared_mark(at=at, **fields) for at in shown if holds(shown[at])]
        )

    def show_shade(self, lits: Mapping[P, Lit]) -> None:
        self.show_each(lits, kind="shade", color="black")

    def shown_atoms(self) -> list[Lit]:
        return sorted(self._shown | {self.true})

    def solution(self, holds: Holds) -> list[Mark]:
        return [mark for describe in self._describers for mark in describe(holds)]
