"""Try the usual values of a param that the rules need and the source does not give."""

from dataclasses import replace
from typing import Any

from ingest.checks.solution import PARAMS_ASSUMED
from ingest.genres import Genre
from ingest.model.board import Board
from ingest.model.document import Doubt, Puzzle, Verdict
from ingest.notation.interpret import Interpretation
from ingest.params import sought


def assume_params(
    genre: Genre, reading: Interpretation, variants: tuple[str, ...], timeout: float
) -> tuple[Interpretation, Verdict] | None:
    """The first value with a unique solution. It stays in doubt until a printed solution agrees."""
    board = reading.board
    missing = (param for param in sought(genre.form.params) if param.name not in board.params)
    param = next((param for param in missing if param.usual(board)), None)
    if param is None or reading.leftovers:
        return None
    boards = [_with(board, param.name, value) for value in param.usual(board)]
    for trial in boards:
        verdict = genre.judge(trial, variants, timeout / len(boards))
        if verdict.status == "unique":
            message = (
                f"The source does not give params.{param.name}. "
                "A usual value was tried, and has one solution."
            )
            doubts = (*reading.doubts, Doubt(code=PARAMS_ASSUMED, message=message))
            return replace(reading, board=trial, doubts=doubts), verdict
    return None


def prove_params(genre: Genre, puzzle: Puzzle, timeout: float) -> Puzzle:
    """An assumed param is in no doubt if no other value at all makes a puzzle of the board.

    This is for links alone: on a page, a wrong value could make up for a misread clue.
    """
    board = puzzle.board
    doubts = tuple(doubt for doubt in puzzle.doubts if doubt.code != PARAMS_ASSUMED)
    given = [param for param in sought(genre.form.params) if param.name in board.params]
    if len(given) != 1 or doubts == puzzle.doubts:
        return puzzle
    name = given[0].name
    if (rivals := given[0].rivals(board, board.params[name])) is None:
        return puzzle
    verdicts = (
        genre.judge(_with(board, name, rival), puzzle.variants, timeout / len(rivals)) for rival in rivals
    )
    refuted = all(verdict.status in ("multiple", "unsolvable", "invalid") for verdict in verdicts)
    return puzzle.but(doubts=doubts) if refuted else puzzle


def _with(board: Board, name: str, value: Any) -> Board:
    return board.but(params={**board.params, name: value})
