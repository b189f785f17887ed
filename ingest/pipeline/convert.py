"""A puzzle as a link. Each link is read back, and refused unless it gives the same puzzle."""

from collections import Counter
from typing import Literal

from ingest.genres import find_genre
from ingest.links.penpa import encode_penpa
from ingest.links.puzzlink import encode_puzzlink
from ingest.links.sudokupad import encode_sudokupad
from ingest.model.board import Board, Mark
from ingest.model.document import Puzzle, Source
from ingest.model.errors import InputError
from ingest.pipeline.identity import essential, fingerprint
from ingest.pipeline.job import NO_GENRE, Options
from ingest.pipeline.link import puzzle_from_link

Target = Literal["penpa", "puzzlink", "sudokupad"]

_SITES = {"penpa": "Penpa", "puzzlink": "puzz.link", "sudokupad": "SudokuPad"}


def to_link(puzzle: Puzzle, target: Target) -> str:
    """Raises InputError `lossy-link`, with the reason, if the site can't hold the whole puzzle."""
    url = _encode(puzzle, target)
    options = Options(verify=False, genre=None if puzzle.genre else NO_GENRE)
    try:
        back = puzzle_from_link(url, Source(), options)
    except InputError as error:
        raise _lossy(target, "it has no way to write this board") from error
    if _fingerprint(back) != _fingerprint(puzzle):
        raise _lossy(target, _what_differs(puzzle, back))
    return url


def _encode(puzzle: Puzzle, target: Target) -> str:
    genre = find_genre(puzzle.genre)
    if target == "penpa":
        return (
            encode_penpa(puzzle, genre.answer, genre.tags[:1], genre.form) if genre else encode_penpa(puzzle)
        )
    if puzzle.genre is None:
        raise InputError("lossy-link", f"{_SITES[target]} needs to know the genre. Pass --genre.")
    if puzzle.board.grid != "square" or not (puzzle.board.rows and puzzle.board.cols):
        raise _lossy(target, "it has only square grids")
    if target == "sudokupad":
        if puzzle.genre != "sudoku":
            raise _lossy(target, f"its links are for Sudoku, and this is {puzzle.genre}")
        return encode_sudokupad(puzzle)
    if not (genre and genre.link):
        raise _lossy(target, f"it does not have the genre {puzzle.genre}")
    board = puzzle.board
    if any(clue.of_line for clue in genre.form.texts):  # the site has them above and to the left
        board = essential(board, genre.form)
    return encode_puzzlink(board, puzzle.variants, genre.link)


def _lossy(target: Target, reason: str) -> InputError:
    remedy = "Use JSON instead" if target == "penpa" else "Use a Penpa link instead"
    return InputError("lossy-link", f"{_SITES[target]} can't hold this puzzle: {reason}. {remedy}.")


def _fingerprint(puzzle: Puzzle) -> str:
    return fingerprint(puzzle.genre, puzzle.variants, puzzle.board)


def _what_differs(puzzle: Puzzle, back: Puzzle) -> str:
    ours, theirs = puzzle.board, back.board
    if variants := set(puzzle.variants) - set(back.variants):
        return f"it would lose the variant {', '.join(sorted(variants))}"
    if (ours.grid, ours.rows, ours.cols) != (theirs.grid, theirs.rows, theirs.cols):
        return "the grid would change its shape"
    if holes := set(ours.holes) ^ set(theirs.holes):
        return f"it would change the hole at {list(min(holes))}"
    for change, before, after in (("lose", ours, theirs), ("add", theirs, ours)):
        if mark := _first_missing(before, after):
            return f"it would {change} the {mark.shape or mark.kind} at {list(mark.spot)}"
    for name in sorted(ours.params.keys() | theirs.params.keys()):
        if ours.params.get(name) != theirs.params.get(name):
            return f"it would change params.{name}"
    return "the link would be read as a different puzzle"


def _first_missing(board: Board, other: Board) -> Mark | None:
    left = Counter(mark.model_dump_json() for mark in other.marks)
    for mark in board.marks:
        left[key := mark.model_dump_json()] -= 1
        if left[key] < 0:
            return mark
    return None
