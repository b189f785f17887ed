"""What a genre's file declares."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from ingest.model.board import Board
from ingest.model.document import Verdict
from ingest.notation.forms import Form
from ingest.solver.clues import Clues
from ingest.solver.engine import Rules, solve


@dataclass(frozen=True, kw_only=True)
class Genre:
    id: str
    names: tuple[str, ...]  # the usual English name first
    summary: str  # the rules in a sentence or two
    form: Form
    rules: Rules
    answer: tuple[str, ...]  # what solving adds: `shade`, `line`, `border`, `text`, or a symbol's shape
    example: Callable[[], Board]  # drawn on demand, to keep start-up short
    variants: tuple[str, ...] = ()  # those that the rules know
    tags: tuple[str, ...] = ()  # Penpa's tags, the usual one first

    def judge(self, board: Board, variants: Collection[str], timeout: float) -> Verdict:
        if unknown := sorted(set(variants) - set(self.variants)):
            return Verdict(status="unsupported", reason=f"No rules for the variant {', '.join(unknown)}.")
        grid = board.geometry()
        for mark in board.marks:
            if not self.form.accepts(mark, grid):
                reason = f"{self.names[0]} has no use for the {mark.kind} at {list(mark.spot)}."
                return Verdict(status="unsupported", reason=reason)
        return solve(self.rules, Clues(board, variants), timeout)
