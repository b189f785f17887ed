"""Try the usual values of a param that the rules need and the source does not give."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import Any

from ingest.checks.solution import PARAMS_ASSUMED
from ingest.genres import Genre
from ingest.model.board import Board
from ingest.model.document import Doubt, Verdict
from ingest.notation.interpret import Interpretation

_TETROMINOES = "#### ###/#.. ###/.#. ##./.## ##/##"
_PENTOMINOES = (
    ".##/##./.#. ##### ####/#... ###./..## ###/##. ###/.#./.#. "
    "#.#/### #../#../### #../##./.## .#./###/.#. ####/.#.. ##./.#./.##"
)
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
    boards = [board.but(params={**board.params, name: value}) for value in _USUAL[name](board)]
    for trial in boards:
        verdict = genre.judge(trial, variants, timeout / len(boards))
        if verdict.status == "unique":
            message = (
                f"The source does not give params.{name}. A usual value was tried, and has one solution."
            )
            doubts = (*reading.doubts, Doubt(code=PARAMS_ASSUMED, message=message))
            return replace(reading, board=trial, doubts=doubts), verdict
    return None


def _side(board: Board) -> int:
    return min(board.rows or 0, board.cols or 0)


def _stars(board: Board) -> Sequence[Any]:
    # Two neighbouring rows hold twice the count, in columns that do not touch.
    return range(1, min((_side(board) + 1) // 4, _MOST_STARS) + 1)


def _letters(board: Board) -> Sequence[Any]:
    seen = "".join(sorted({mark.text or "" for mark in board.of_kind("text")}))
    alphabets = [ascii_uppercase[:count] for count in range(1, min(_side(board), len(ascii_uppercase)) + 1)]
    return [letters for letters in alphabets if set(seen) <= set(letters)] or [seen]


def _highest_digit(_: Board) -> Sequence[Any]:
    return range(2, _HIGHEST_DIGIT + 1)


def _fleets(_: Board) -> Sequence[Any]:
    """One longest ship, two of the next length, and so on."""
    return [[n for n in range(top, 0, -1) for _ in range(top - n + 1)] for top in (4, 3, 5)]


def _banks(_: Board) -> Sequence[Any]:
    banks = _PENTOMINOES, _TETROMINOES, f"{_TETROMINOES} {_TETROMINOES}"
    return [[shape.split("/") for shape in bank.split()] for bank in banks]


_USUAL: dict[str, Callable[[Board], Sequence[Any]]] = {
    "stars": _stars,
    "letters": _letters,
    "max": _highest_digit,
    "fleet": _fleets,
    "shapes": _banks,
}
