"""Rules with a name, which a variant can replace."""

from collections.abc import Callable
from functools import update_wrapper
from typing import Concatenate, Generic, ParamSpec, TypeVar

from ingest.solver.program import Program

A = ParamSpec("A")
R = TypeVar("R")


class NamedRule(Generic[A, R]):
    """Decorates a rule."""

    def __init__(self, usual: Callable[Concatenate[Program, A], R]) -> None:
        self.usual = usual
        update_wrapper(self, usual)

    def __call__(self, p: Program, /, *args: A.args, **kwargs: A.kwargs) -> R:
        p.stated.add(self)
        rule: Callable[Concatenate[Program, A], R] = p.replaced.get(self, self.usual)
        return rule(p, *args, **kwargs)

    def holds_in(self, p: Program) -> bool:
        """No variant has replaced it, so a shortcut that follows from it is safe."""
        return self not in p.replaced
