"""Mend a puzzle from the runner-up readings of its unsure marks, never from the solver's wishes."""

from collections.abc import Sequence
from itertools import combinations, product

from ingest.checks.witness import REPAIRED
from ingest.genres import Genre
from ingest.model.board import Board
from ingest.model.document import Doubt, Puzzle, Suggestion
from ingest.solver.program import clock

_MOST_CHANGES = 2
_MOST_TRIALS = 60


def repair(genre: Genre, puzzle: Puzzle, timeout: float) -> Puzzle | None:
    """The puzzle under the only runners-up that make it unique. Each change stays a doubt."""
    if puzzle.verdict is None or puzzle.verdict.status not in (
        "multiple",
        "unsolvable",
        "invalid",
        "unsupported",
    ):
        return None
    open_doubts = [doubt for doubt in puzzle.doubts if doubt.suggestions]
    deadline = clock() + timeout
    for count in range(1, _MOST_CHANGES + 1):
        trials = [
            (doubts, changes)
            for doubts in combinations(open_doubts, count)
            for changes in product(*(doubt.suggestions or () for doubt in doubts))
        ]
        if len(trials) > _MOST_TRIALS:
            return None
        unique = []
        for doubts, changes in trials:
            board = _changed(puzzle.board, changes)
            verdict = genre.judge(board, puzzle.variants, deadline - clock())
            if verdict.status == "timeout":  # it might have been a second repair
                return None
            if verdict.status == "unique":
                places = {doubt.at for doubt in doubts}
                kept = [
                    d
                    for d in puzzle.doubts
                    if d not in doubts and (d.code != "unused-mark" or d.at not in places)
                ]
                unique.append(
                    puzzle.but(board=board, verdict=verdict, doubts=(*kept, *map(_repaired, doubts, changes)))
                )
        if unique:
            return unique[0] if len(unique) == 1 else None
    return None


def _changed(board: Board, changes: Sequence[Suggestion]) -> Board:
    marks = list(board.marks)
    for change in changes:
        if change.remove in marks:
            marks.remove(change.remove)
        marks += [change.add] if change.add else []
    return board.but(marks=marks)


def _repaired(doubt: Doubt, change: Suggestion) -> Doubt:
    message = f"{doubt.message} Only a runner-up gives one solution, so the board has that. Check the source."
    back = Suggestion(remove=change.add, add=change.remove)
    return Doubt(code=REPAIRED, message=message, at=doubt.at, suggestions=(back,))
