"""Try the usual values of a param that the rules need and the source does not give."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import Any

from ingest.checks.solution import PARAMS_ASSUMED
from ingest.genres import Genre
from ingest.model.board import Board
from ingest.model.document import Doubt, Puzzle, Verdict
from ingest.model.pieces import PENTOMINOES, TETROMINOES, usual_fleet
from ingest.notation.interpret import Interpretation

_MOST_STARS = 6
_HIGHEST_DIGIT = 9


def assume_params(
    genre: Genre, reading: Interpretation, variants: tuple[str, ...], timeout: float
) -> tuple[Interpretation, Verdict] | None:
    """The first value with a unique solution. It stays in doubt until a printed solution agrees."""
    board = reading.board
    name = next((name for name in genre.form.params if name in _USUAL and name not in board.params), None)
    if name is None or reading.leftovers:
        return None
    boards = [_with(board, name, value) for value in _USUAL[name](board)]
    for trial in boards:
        verdict = genre.judge(trial, variants, timeout / len(boards))
        if verdict.status == "unique":
            message = (
                f"The source does not give params.{name}. A usual value was tried, and has one solution."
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
    name = next((name for name in genre.form.params if name in _RIVALS), None)
    if name is None or doubts == puzzle.doubts or (rivals := _RIVALS[name](board)) is None:
        return puzzle
    verdicts = (
        genre.judge(_with(board, name, rival), puzzle.variants, timeout / len(rivals)) for rival in rivals
    )
    refuted = all(verdict.status in ("multiple", "unsolvable", "invalid") for verdict in verdicts)
    return puzzle.but(doubts=doubts) if refuted else puzzle


def _with(board: Board, name: str, value: Any) -> Board:
    return board.but(params={**board.params, name: value})


def _side(board: Board) -> int:
    return min(board.rows or 0, board.cols or 0)


def _stars(board: Board) -> Sequence[Any]:
    return _possible_stars(board)[:_MOST_STARS]


def _possible_stars(board: Board) -> range:
    # Two neighbouring rows hold twice the count, in columns that do not touch.
    return range(1, (_side(board) + 1) // 4 + 1)


def _seen_letters(board: Board) -> str:
    return "".join(sorted({mark.text or "" for mark in board.of_kind("text")}))


def _letters(board: Board) -> Sequence[Any]:
    seen = _seen_letters(board)
    alphabets = [ascii_uppercase[:count] for count in range(1, min(_side(board), len(ascii_uppercase)) + 1)]
    return [letters for letters in alphabets if set(seen) <= set(letters)] or [seen]


def _highest_digit(_: Board) -> Sequence[Any]:
    return range(2, _HIGHEST_DIGIT + 1)


def _fleets(_: Board) -> Sequence[Any]:
    return [usual_fleet(longest) for longest in (4, 3, 5)]


def _banks(_: Board) -> Sequence[Any]:
    tetrominoes = list(TETROMINOES.values())
    return list(PENTOMINOES.values()), tetrominoes, tetrominoes * 2


def _other_stars(board: Board) -> Sequence[Any]:
    return [stars for stars in _possible_stars(board) if stars != board.params["stars"]]


def _one_more_letter(board: Board) -> Sequence[Any] | None:
    """Two letters that no clue shows could swap places, and nothing but custom names one."""
    letters = board.params["letters"]
    more = [letters + letter for letter in ascii_uppercase if letter not in letters]
    return more[:1] if letters == _seen_letters(board) else None


def _next_digits(board: Board) -> Sequence[Any]:
    """A higher digit only adds solutions, so the two neighbours speak for all."""
    return board.params["max"] - 1, board.params["max"] + 1


_USUAL: dict[str, Callable[[Board], Sequence[Any]]] = {
    "stars": _stars,
    "letters": _letters,
    "max": _highest_digit,
    "fleet": _fleets,
    "shapes": _banks,
}
# The values that stand for every other. Fleets and banks are too many to rule out.
_RIVALS: dict[str, Callable[[Board], Sequence[Any] | None]] = {
    "stars": _other_stars,
    "letters": _one_more_letter,
    "max": _next_digits,
}
