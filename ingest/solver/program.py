"""A ground logic program, written from Python straight into clingo's backend."""

import time
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, TypeVar

from ingest.model.board import Mark
from ingest.model.geometry import Point

if TYPE_CHECKING:
    from clingo import Backend

Lit = int  # an atom; minus negates it
K = TypeVar("K")
P = TypeVar("P", bound=Point)
V = TypeVar("V")


class OutOfTime(Exception):
    """The deadline passed while the program was being built."""


class Program:
    """What a genre's rules write to. With `blame`, each clue's constraints can be switched off."""

    def __init__(self, backend: "Backend", deadline: float, blame: bool = False) -> None:
        self._backend = backend
        self._deadline = deadline
        self._blame = blame
        self._guard: list[Lit] = []
        self.guards: dict[Lit, Point] = {}
        self.answer: list[tuple[Lit, Mark]] = []
        self.true = self.atom()
        self.false = -self.true
        self.rule(self.true)

    def atom(self) -> Lit:
        """False unless a rule derives it."""
        atom = self._backend.add_atom()
        if atom % 256 == 0:
            self.check_time()
        return atom

    def check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise OutOfTime

    def choice(self) -> Lit:
        """Free to be true or false."""
        atom = self.atom()
        self._backend.add_rule([atom], choice=True)
        return atom

    def choices(self, keys: Iterable[K]) -> dict[K, Lit]:
        atoms = {key: self.atom() for key in keys}
        if atoms:
            self._backend.add_rule(list(atoms.values()), choice=True)
        return atoms

    def rule(self, head: Lit, *body: Lit) -> None:
        """Derive the head from the body. An atom never supports itself, which gives reachability."""
        self._backend.add_rule([head], body)

    def forbid(self, *lits: Lit) -> None:
        """Not all of these."""
        self._backend.add_rule([], [*lits, *self._guard])

    def require(self, *lits: Lit) -> None:
        """At least one of these."""
        self.forbid(*(-lit for lit in lits))

    def all_of(self, lits: Iterable[Lit]) -> Lit:
        head = self.atom()
        self.rule(head, *lits)
        return head

    def any_of(self, lits: Iterable[Lit]) -> Lit:
        head = self.atom()
        for lit in lits:
            self.rule(head, lit)
        return head

    def weighs(self, least: int, weighted: Iterable[tuple[Lit, int]]) -> Lit:
        """True when the weights (none negative) of the true literals come to `least` or more."""
        head = self.atom()
        self._backend.add_weight_rule([head], least, list(weighted))
        return head

    def at_least(self, count: int, lits: Iterable[Lit]) -> Lit:
        return self.weighs(count, ((lit, 1) for lit in lits))

    def count(
        self, lits: Iterable[Lit], least: int, most: int | None = None, when: Iterable[Lit] = ()
    ) -> None:
        """Between `least` and `most` are true; exactly `least` if there is no `most`."""
        lits, when = list(lits), list(when)
        most = least if most is None else most
        if least > 0:
            self.forbid(-self.at_least(least, lits), *when)
        if most < len(lits):
            self.forbid(self.at_least(most + 1, lits), *when)

    def each(self, clues: Mapping[P, V]) -> Iterator[tuple[P, V]]:
        """The clues one by one; what is forbidden meanwhile is blamed on that clue in a conflict."""
        for at, value in clues.items():
            if self._blame:
                self._guard = [self.choice()]
                self.guards[self._guard[0]] = at
            yield at, value
        self._guard = []

    def show(self, lit: Lit, mark: Mark) -> None:
        """The solution has this mark when the literal holds. Two solutions differ only in what is shown."""
        self.answer.append((lit, mark))
