"""What a genre's file declares."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from ingest.genres._fit import check_clues, check_grid, check_regions
from ingest.model.board import Board
from ingest.model.document import Verdict
from ingest.model.errors import Invalid, Unsupported
from ingest.notation.forms import Borders, Form
from ingest.notation.puzzlink import Layout
from ingest.solver.clues import Clues
from ingest.solver.engine import Rules, solve


@dataclass(frozen=True, kw_only=True)
class Genre:
    id: str
    names: tuple[str, ...]  # the usual English name first
    summary: str  # the rules in a sentence or two
    statements: tuple[str, ...] = ()  # each rule as a booklet would state it, to judge printed rules by
    form: Form
    rules: Rules
    answer: tuple[str, ...]  # what solving adds: `shade`, `line`, `border`, `text`, or a symbol's shape
    example: Callable[[], Board]  # drawn on demand, to keep start-up short
    link: Layout | None = None  # how puzz.link writes it, if it has the genre
    variants: tuple[str, ...] = ()  # those that the rules know
    tags: tuple[str, ...] = ()  # Penpa's tags, the usual one first
    holes: bool = True  # whether the rules have a meaning on a grid with holes
    inner_borders: tuple[str, ...] = ()  # the variants in which a border inside a region has a meaning

    def judge(self, board: Board, variants: Collection[str], timeout: float) -> Verdict:
        """The verdict on any board at all: this never raises."""
        try:
            verdict = solve(self.rules, self._admit(board, variants), timeout)
        except Invalid as error:
            return Verdict(status="invalid", reason=str(error))
        except Unsupported as error:
            return Verdict(status="unsupported", reason=str(error))
        except Exception as error:  # One board must not cost a whole booklet.
            return Verdict(status="error", reason=f"The solver failed ({type(error).__name__}: {error}).")
        if verdict.status == "unique" and not board.marks and not verdict.solution:
            return Verdict(status="invalid", reason="The grid is blank, and there is nothing to solve.")
        return verdict

    def _admit(self, board: Board, variants: Collection[str]) -> Clues:
        if unknown := sorted(set(variants) - set(self.variants)):
            raise Unsupported(f"No rules for the variant {', '.join(unknown)}.")
        check_grid(board)
        if board.holes and not self.holes:
            raise Unsupported(f"{self.names[0]} has no rules for a grid with holes.")
        clues = Clues(board, variants)
        check_clues(self.names[0], self.form, clues)
        if Borders(regions=True) in self.form.clues and set(variants).isdisjoint(self.inner_borders):
            check_regions(clues)
        return clues
