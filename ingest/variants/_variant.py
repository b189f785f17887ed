"""What a variant's file declares."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar

from ingest.geometry import Topology
from ingest.model.board import Mark
from ingest.notation.forms import Form, Text
from ingest.solver.clues import Clues
from ingest.solver.named import NamedRule
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknown

A = ParamSpec("A")
R = TypeVar("R")
U = TypeVar("U", bound=Unknown)
V = TypeVar("V", bound=Unknown)


@dataclass(frozen=True)
class Addition:
    """A further rule, for genres that have unknowns of these kinds."""

    kinds: tuple[type[Unknown], ...]
    rule: Callable[..., None]


@dataclass(frozen=True)
class Replacement:
    """Another rule in place of a named one, for genres that state it."""

    usual: object
    rule: Callable[..., Any]


def on(kind: type[U], rule: Callable[[Program, Clues, U], None]) -> Addition:
    return Addition((kind,), rule)


def on_both(one: type[U], other: type[V], rule: Callable[[Program, Clues, U, V], None]) -> Addition:
    return Addition((one, other), rule)


def instead_of(usual: NamedRule[A, R], rule: Callable[Concatenate[Program, A], R]) -> Replacement:
    return Replacement(usual, rule)


@dataclass(frozen=True)
class Number:
    """A printed clue that stands for a number."""

    mark: Mark
    clue: Text  # what the genre allows in that place
    may_be: Mapping[int, Lit]  # exactly one holds; empty for a letter

    def allows(self, value: int) -> bool:
        return re.fullmatch(self.clue.pattern, str(value)) is not None


@dataclass(frozen=True, kw_only=True)
class Variant:
    id: str
    names: tuple[str, ...]  # as printed beside a genre's name, the usual one first
    summary: str
    statements: tuple[str, ...] = ()  # its rules as a booklet would state them

    # It fits a genre where any of these finds its unknowns, or its named rule.
    changes: tuple[Addition | Replacement, ...] = ()
    along_with: tuple[Replacement, ...] = ()  # made too, where the genre states them
    numbers: Callable[[Program, Clues, Sequence[Number]], Iterable[Number]] | None = None
    topology: Callable[[Topology], Topology] | None = None
    form: Callable[[Form], Form] | None = None  # the genre's clue form, with the marks that it consumes
    fits: Callable[[Form], bool] = lambda _: True  # whether its marks can be told from those of this form
    sizes: Collection[int] = ()  # of the square grids on which it has a meaning, if not all
    loose_borders: bool = False  # a border has a meaning even with one region on both sides
