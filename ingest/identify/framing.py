"""A solution grid is read without its genre, so its margin of clues or its crossings may be cells."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ingest.checks.likeness import SeenBoard
from ingest.checks.pairing import place_of
from ingest.model.board import Board
from ingest.model.document import Puzzle
from ingest.notation.interpret import moved, moved_point

_FEWEST_CLUES, _MOST_CLUES = 4, 0.7
_WIDEST_MARGIN = 3  # cells


def reframed(puzzles: Sequence[Puzzle], solutions: Sequence[Puzzle]) -> Iterator[Puzzle]:
    """The solutions. One with the size of no puzzle beside it is put on the grid of one that it shows."""
    boards = defaultdict(list)
    for puzzle in puzzles:
        boards[place_of(puzzle)].append(puzzle.board)
    for solution in solutions:
        beside = boards[place_of(solution)]
        fits = any(SeenBoard(board).size == SeenBoard(solution.board).size for board in beside)
        shifted = (in_frame_of(board, solution) for board in ([] if fits else beside))
        yield next(filter(None, shifted), solution)


def in_frame_of(puzzle: Board, solution: Puzzle) -> Puzzle | None:
    """The solution on the puzzle's grid, if one shift brings most of their numbers together."""
    drawn, clues = solution.board, puzzle.of_kind("text")
    if puzzle.cells or drawn.cells:
        return None
    shifts = Counter(
        (clue.spot[0] - text.spot[0], clue.spot[1] - text.spot[1])
        for clue in clues
        for text in drawn.of_kind("text")
        if clue.text == text.text
    )
    shift, count = max(shifts.items(), key=lambda entry: entry[1], default=((0, 0), 0))
    is_near = max(map(abs, shift)) <= _WIDEST_MARGIN and shift[0] % 1 == shift[1] % 1
    if not is_near or count < max(_FEWEST_CLUES, _MOST_CLUES * len(clues)):
        return None
    marks = [moved(mark, shift) for mark in drawn.marks if mark.kind != "cage"]
    if shift[0] % 1:
        marks = [m.but(kind="line") if m.kind == "border" else m for m in marks if m.kind != "shade"]
    doubts = [doubt.but(at=doubt.at and moved_point(doubt.at, shift)) for doubt in solution.doubts]
    return solution.but(board=Board(rows=puzzle.rows, cols=puzzle.cols, marks=marks), doubts=doubts)
