"""A ground logic program, written from Python straight into clingo's backend."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from ingest.geometry import Point
from ingest.model.board import Mark, shared_mark

if TYPE_CHECKING:
    from clingo import Backend, Propagator

Lit = int  # an atom; minus negates it
Holds = Callable[[Lit], bool]
K = TypeVar("K")
P = TypeVar("P", bound=Point)
V = TypeVar("V")

_STEPS_PER_CLOCK_CHECK = 512


class OutOfTime(Exception):
    """The deadline passed."""


class Program:
    """What a genre's rules write to. With `blame`, each clue's constraints can be switched off."""

    def __init__(self, backend: "Backend", deadline: float, blame: bool = False) -> None:
        self._backend = backend
        self._deadline = deadline
        self._blame = blame
        self._atoms = 0
        self._statements = 0
        self._guard: tuple[Lit, ...] = ()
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
        if time.monotonic() >= self._deadline:
            raise OutOfTime

    def _add(self, head: Sequence[Lit], body: Sequence[Lit], choice: bool = False) -> None:
        if not self._statements % _STEPS_PER_CLOCK_CHECK:
            self.check_time()
        self._statements += 1
        if self.false not in body:
            self._backend.add_rule(head, body, choice)

    def choice(self) -> Lit:
        """Free to be true or false."""
        atom = self.atom()
        self._add((atom,), (), choice=True)
        return atom

    def choices(self, keys: Iterable[K]) -> dict[K, Lit]:
        atoms = {key: self.atom() for key in keys}
        if atoms:
            self._add(list(atoms.values()), (), choice=True)
        return atoms

    def rule(self, head: Lit, *body: Lit) -> None:
        """Derive the head from the body. An atom never supports itself, which gives reachability."""
        self._add((head,), body)

    def forbid(self, *lits: Lit) -> None:
        """Not all of these."""
        self._add((), lits + self._guard)

    def require(self, *lits: Lit) -> None:
        """At least one of these."""
        self.forbid(*[-lit for lit in lits])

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
        self.check_time()
        head = self.atom()
        self._backend.add_weight_rule([head], least, list(weighted))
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

    def each(self, clues: Mapping[P, V]) -> Iterator[tuple[P, V]]:
        """The clues one by one; what is forbidden meanwhile is blamed on that clue in a conflict."""
        for at, value in clues.items():
            if self._blame:
                self._guard = (self.choice(),)
                self.guards[self._guard[0]] = at
            yield at, value
        self._guard = ()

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
