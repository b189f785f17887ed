"""What a genre's file declares."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from ingest.genres._fit import check_clues, check_grid, check_regions
from ingest.model.board import Board, Mark
from ingest.model.document import Verdict
from ingest.model.errors import Invalid, Unsupported
from ingest.notation.forms import Form
from ingest.notation.puzzlink import Layout
from ingest.solver.clues import Clues
from ingest.solver.engine import solutions, solve
from ingest.variants import variant_ids
from ingest.variants._ruleset import GenreRules, Ruleset


@dataclass(frozen=True, kw_only=True)
class Genre:
    id: str
    names: tuple[str, ...]  # the usual English name first
    summary: str  # the rules in a sentence or two
    statements: tuple[str, ...] = ()  # each rule as a booklet would state it, to judge printed rules by
    form: Form
    rules: GenreRules
    answer: tuple[str, ...]  # what solving adds: `shade`, `line`, `border`, `text`, or a symbol's shape
    example: Callable[[], Board]  # drawn on demand, to keep start-up short
    link: Layout | None = None  # how puzz.link writes it, if it has the genre
    tags: tuple[str, ...] = ()  # Penpa's tags, the usual one first
    holes: bool = True  # whether the rules have a meaning on a grid with holes
    inner_borders: tuple[str, ...] = ()  # the variants that a border inside a region gives away

    @cached_property
    def _plain(self) -> Ruleset:
        return Ruleset(self.names[0], self.rules, self.form)

    @cached_property
    def variants(self) -> tuple[str, ...]:
        """Those that fit it."""
        return tuple(self._plain.fitting(self.example()))

    def knows(self, variants: Collection[str]) -> bool:
        return not variants or set(variants) <= set(self.variants)

    def form_for(self, variants: Collection[str], grid: str = "square") -> Form:
        """The marks that a board may hold. A variant that has no rules here changes nothing."""
        known = set(variants).intersection(variant_ids()) if variants else ()
        return self._plain.on_grid(grid).with_variants(known).form

    def judge(self, board: Board, variants: Collection[str], timeout: float) -> Verdict:
        """The verdict on any board at all: this never raises."""
        try:
            verdict = solve(*self._admit(board, variants), timeout)
        except Invalid as error:
            return Verdict(status="invalid", reason=str(error))
        except Unsupported as error:
            return Verdict(status="unsupported", reason=str(error))
        except Exception as error:  # One board must not cost a whole booklet.
            return Verdict(status="error", reason=f"The solver failed ({type(error).__name__}: {error}).")
        if verdict.status == "unique" and not board.marks and not verdict.solution:
            return Verdict(status="invalid", reason="The grid is blank, and there is nothing to solve.")
        return verdict

    def solutions(self, board: Board, variants: Collection[str], timeout: float) -> Iterator[list[Mark]]:
        """Raises Invalid, Unsupported or OutOfTime."""
        return solutions(*self._admit(board, variants), timeout)

    def _admit(self, board: Board, variants: Collection[str]) -> tuple[Ruleset, Clues]:
        ruleset = self._plain.on_grid(board.grid).with_variants(variants)
        check_grid(board)
        if board.holes and not self.holes:
            raise Unsupported(f"{self.names[0]} has no rules for a grid with holes.")
        clues = ruleset.clues(board)
        check_clues(self.names[0], ruleset.form, clues)
        has_regions = ruleset.form.borders is not None and ruleset.form.borders.regions
        if (
            has_regions
            and clues.grid.is_plane
            and not any(variant.loose_borders for variant in ruleset.variants)
        ):
            check_regions(clues)
        return ruleset, clues
