"""A puzzle as a link. Each link is read back, and refused unless it gives the same puzzle."""

from collections import Counter
from typing import Literal

from ingest.genres import Genre, find_genre
from ingest.geometry import Place
from ingest.identify.constrained import SUDOKU
from ingest.links.penpa import encode_penpa
from ingest.links.puzzlink import encode_puzzlink
from ingest.links.sudokupad import encode_sudokupad
from ingest.model.board import Board, Mark
from ingest.model.document import Puzzle, Source
from ingest.model.errors import InputError
from ingest.model.names import VariantNames
from ingest.notation.forms import Text
from ingest.notation.shown_rules import with_rules_shown
from ingest.pipeline.describe import described
from ingest.pipeline.identity import essential, fingerprint
from ingest.pipeline.job import NO_GENRE, Options
from ingest.pipeline.link import puzzle_from_link
from ingest.variants import variant_names

Target = Literal["penpa", "puzzlink", "sudokupad"]

_SITES = {"penpa": "Penpa", "puzzlink": "puzz.link", "sudokupad": "SudokuPad"}


def to_link(puzzle: Puzzle, target: Target) -> str:
    """Raises InputError `lossy-link`, with the reason, if the site can't hold the whole puzzle."""
    genre = find_genre(puzzle.genre)
    if target == "puzzlink" and genre:
        puzzle = puzzle.but(board=_without_idle_unknowns(puzzle.board, genre))
    url = _penpa(puzzle, genre) if target == "penpa" else _encode(puzzle, genre, target)
    options = Options(verify=False, genre=None if puzzle.genre else NO_GENRE)
    try:
        back = puzzle_from_link(url, Source(), options)
    except InputError as error:
        raise _lossy(target, "it has no way to write this board") from error
    if _fingerprint(back) != _fingerprint(puzzle):
        raise _lossy(target, _what_differs(puzzle, back))
    return url


def _penpa(puzzle: Puzzle, genre: Genre | None) -> str:
    titled = puzzle.but(
        title=_full_title(puzzle, genre), board=with_rules_shown(puzzle.board, puzzle.variants)
    )
    if genre is None:
        return encode_penpa(titled)
    return encode_penpa(
        described(titled, genre, genre.summary), genre.answer, genre.tags, genre.form_for(puzzle.variants)
    )


def _variants(puzzle: Puzzle) -> list[VariantNames]:
    known = {variant.id: variant for variant in variant_names()}
    return [known.get(name) or VariantNames(name, (name,)) for name in puzzle.variants]


def _full_title(puzzle: Puzzle, genre: Genre | None) -> str:
    """Penpa has no other place for the label, the genre and the variants."""
    title = puzzle.title or ""
    names = [genre.names[0] if genre else puzzle.genre or "", *(v.names[0] for v in _variants(puzzle))]
    unsaid = [name for name in names if name.casefold() not in title.casefold()]
    title = title or (unsaid.pop(0) if unsaid else "")
    label = None if title.startswith(f"{puzzle.label} ") else puzzle.label
    return " ".join(filter(None, (label, title, f"({', '.join(unsaid)})" if unsaid else None)))


def _without_idle_unknowns(board: Board, genre: Genre) -> Board:
    """puzz.link takes an outside `?` for a count that no answer has. A lone one says nothing."""
    grid = board.geometry()
    unknowns = [m for m in board.of_kind("text") if m.text == "?" and grid.place(m.spot) is Place.OUTSIDE]
    for mark in unknowns:
        clue = genre.form.clue_for(mark, grid)
        if not isinstance(clue, Text):
            continue
        if clue.stacked and genre.link and not genre.link.stacks_unknowns:
            raise _lossy("puzzlink", f"it would accept no answer with the `?` at {list(mark.spot)}")
        if not clue.stacked and (clue.of_line or "line" not in genre.answer):  # a line may start at it
            board = board.but(marks=[other for other in board.marks if other != mark])
    return board


def _encode(puzzle: Puzzle, genre: Genre | None, target: Target) -> str:
    if puzzle.genre is None:
        raise InputError("lossy-link", f"{_SITES[target]} needs to know the genre. Pass --genre.")
    board = puzzle.board
    usual_grid = genre.example().grid if genre and target == "puzzlink" and board.cells else "square"
    if board.grid != usual_grid or not (board.cells or (board.rows and board.cols)):
        raise _lossy(target, f"it has only {usual_grid} grids for this genre")
    if target == "sudokupad":
        if genre is None or genre.id != SUDOKU:
            raise _lossy(target, f"its links are for Sudoku, and this is {puzzle.genre}")
        return encode_sudokupad(described(puzzle, genre, "Normal sudoku rules apply."))
    if not (genre and genre.link):
        raise _lossy(target, f"it does not have the genre {puzzle.genre}")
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
