"""A genre's rules and its variants, put together."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from math import inf

from ingest.geometry import NotOnThisGrid
from ingest.model.board import Board
from ingest.model.errors import Invalid, Unsupported
from ingest.notation.forms import Form
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknown, Unknowns
from ingest.variants import all_variants, find_variant
from ingest.variants._forms import is_number, on_a_tiling
from ingest.variants._numbers import check_all_told, one_of, printed_numbers, with_open_numbers
from ingest.variants._variant import Addition, Number, Replacement, Variant

GenreRules = Callable[[Program, Clues], Unknowns]


@dataclass(frozen=True)
class Ruleset:
    name: str
    plain_rules: GenreRules
    plain_form: Form
    variants: tuple[Variant, ...] = ()

    def with_variants(self, ids: Collection[str]) -> "Ruleset":
        """In the order of their ids, so that letters are deciphered before a number is doubted."""
        found = {variant: find_variant(variant) for variant in sorted(set(ids))}
        if unknown := [variant for variant in found if found[variant] is None]:
            raise Unsupported(f"No rules for the variant {', '.join(unknown)}.")
        return replace(self, variants=tuple(filter(None, found.values())))

    def on_grid(self, name: str) -> "Ruleset":
        return self if name == "square" else replace(self, plain_form=on_a_tiling(self.plain_form))

    @cached_property
    def form(self) -> Form:
        form = self.plain_form
        for variant in self.variants:
            form = variant.form(form) if variant.form else form
        return form

    def clues(self, board: Board) -> Clues:
        grid = board.topology()
        for variant in self.variants:
            grid = variant.topology(grid) if variant.topology else grid
        if grid.name != "square":
            board = board.but(marks=[m.but(at=grid.snap(m.at)) if m.at else m for m in board.marks])
        return Clues(board, [variant.id for variant in self.variants], grid)

    def __call__(self, p: Program, clues: Clues) -> tuple[Unknown, ...]:
        try:
            return self._state(p, clues)
        except NotOnThisGrid as error:
            raise Unsupported(f"The rules of {self.name} need {error}.") from None

    def _state(self, p: Program, clues: Clues) -> tuple[Unknown, ...]:
        self._replace_rules(p)
        own = self._genres_share(p, clues) if self.variants else clues
        returned = self.plain_rules(p, own)
        unknowns = returned if isinstance(returned, tuple) else (returned,)
        check_all_told(p, own)
        for variant in self.variants:
            if not variant.fits(self.plain_form):
                raise self._no_meaning(variant, "clues of its own that look the same")
            if variant.sizes and not clues.board.rows == clues.board.cols in variant.sizes:
                raise Unsupported(f"The variant {variant.id} has no meaning on a grid of this size.")
            if variant.changes and not _make_changes(variant, p, clues, unknowns):
                raise self._no_meaning(variant, "nothing that its rule speaks of")
        return unknowns

    def _no_meaning(self, variant: Variant, lack: str) -> Unsupported:
        return Unsupported(f"The variant {variant.id} has no meaning for {self.name}, which has {lack}.")

    def _replace_rules(self, p: Program) -> None:
        for variant in self.variants:
            for change in (*variant.changes, *variant.along_with):
                if isinstance(change, Replacement):
                    if change.usual in p.replaced:
                        raise Unsupported(
                            f"The variant {variant.id} changes a rule that another one changes."
                        )
                    p.replaced[change.usual] = change.rule

    def _genres_share(self, p: Program, clues: Clues) -> Clues:
        """Its numbers as the variants mean them, and none of the marks that they consume."""
        if changing := [variant for variant in self.variants if variant.numbers]:
            if not any(map(is_number, self.plain_form.clues)):
                raise self._no_meaning(changing[0], "no numbers that could be unknown")
            numbers: Sequence[Number] = list(printed_numbers(p, self.plain_form, clues))
            for variant in changing:
                numbers = list(variant.numbers(p, clues, numbers)) if variant.numbers else numbers
            clues = with_open_numbers(p, clues, numbers)
        marks = [mark for mark in clues.board.marks if self.plain_form.accepts(mark, clues.grid)]
        return Clues(clues.board.but(marks=marks), clues.variants, clues.grid, clues.numerals)

    def fitting(self, example: Board) -> Iterator[str]:
        """The variants that have a meaning for the genre, found by stating its rules for an example."""
        p, clues = _rehearsal(), self.clues(example)
        unknowns = self(p, clues)
        takes_any_number = self._can_state(example, _ANY_NUMBER)
        for variant in all_variants():
            with suppress(Unsupported, Invalid, NotOnThisGrid):
                if (
                    (not variant.numbers or (takes_any_number and self._can_reread(variant, clues)))
                    and variant.fits(self.plain_form)
                    and (not variant.topology or self._can_state(example, variant))
                    and (not variant.changes or _make_changes(variant, p, clues, unknowns))
                ):
                    yield variant.id

    def _can_reread(self, variant: Variant, clues: Clues) -> bool:
        try:
            replace(self, variants=(variant,))._genres_share(_rehearsal(), clues)
        except (Unsupported, Invalid) as error:
            return isinstance(error, Invalid)  # the example is plain, so it has no letters to decipher
        return True

    def _can_state(self, board: Board, variant: Variant) -> bool:
        varied = replace(self, variants=(variant,))
        with suppress(Unsupported, Invalid):
            varied(p := _rehearsal(), varied.clues(board))
            return bool(p.told) or not variant.numbers
        return False


def _make_changes(variant: Variant, p: Program, clues: Clues, unknowns: Sequence[Unknown]) -> bool:
    """Add its rules. Returns whether it changes anything."""
    changed = any(change.usual in p.stated for change in variant.changes if isinstance(change, Replacement))
    for change in variant.changes:
        if isinstance(change, Addition):
            for chosen in product(*([u for u in unknowns if isinstance(u, kind)] for kind in change.kinds)):
                change.rule(p, clues, *chosen)
                changed = True
    return changed


_ANY_NUMBER = Variant(
    id="any-number",
    names=(),
    summary="Each number is open, though it has one value.",
    numbers=lambda p, _, numbers: [replace(n, may_be=one_of(p, n.may_be)) for n in numbers if n.may_be],
)


class _Nowhere:
    def add_rule(self, head: Sequence[Lit], body: Sequence[Lit], choice: bool) -> None:
        """Only what the rules ask for matters in a rehearsal."""

    def add_weight_rule(self, head: Sequence[Lit], least: int, body: Sequence[tuple[Lit, int]]) -> None:
        """Likewise."""


def _rehearsal() -> Program:
    return Program(_Nowhere(), deadline=inf)
