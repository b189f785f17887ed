"""Which solution grid belongs to which puzzle."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ingest.checks.likeness import Gallery, Likeness, SeenBoard, likeness, token
from ingest.checks.solved_grid import answer_marks, compare_seen
from ingest.model.document import Puzzle, Source
from ingest.model.doubts import LOOKS_DIFFERENT

# The share of a puzzle's clues that its solution grid must show, alone and where the booklet ties the two.
ALIKE, ALIKE_IF_TIED = 0.8, 0.5
_ALIKE_IF_RENAMED = 0.95
# The weight of clues that rules out chance, with and without one genre named for both.
_ENOUGH, _ENOUGH_UNNAMED = 6, 15


@dataclass(frozen=True)
class Pair:
    puzzle: int
    solution: int
    merit: tuple[float, ...]  # the higher the better


def seen_board(puzzle: Puzzle) -> SeenBoard:
    """An answer is often printed in another style than the clues, which is no reason to distrust it."""
    return SeenBoard(puzzle.board, {d.at for d in puzzle.doubts if d.at and d.code != LOOKS_DIFFERENT})


def find_pairs(puzzles: Sequence[Puzzle], solutions: Sequence[Puzzle]) -> list[Pair]:
    """Best first. A puzzle may have two solution grids, and a grid may solve every copy of one puzzle."""
    if not puzzles or not solutions:
        return []
    rivals = defaultdict(list)
    for pair in _candidates(puzzles, solutions):
        rivals[pair.solution].append(pair)
    pairs = []
    for group in rivals.values():
        best = puzzles[max(group, key=lambda pair: pair.merit).puzzle]
        pairs += [pair for pair in group if puzzles[pair.puzzle].board.marks == best.board.marks]
    return sorted(pairs, key=lambda pair: pair.merit, reverse=True)


def _candidates(puzzles: Sequence[Puzzle], solutions: Sequence[Puzzle]) -> Iterator[Pair]:
    boards = [seen_board(solution) for solution in solutions]
    gallery, named = Gallery(boards), _named(puzzles, solutions)
    together = defaultdict(list)
    for index, solution in enumerate(solutions):
        together[place_of(solution), boards[index].size].append(index)
    for number, puzzle in enumerate(puzzles):
        seen = SeenBoard(puzzle.board)
        beside = together.get((place_of(puzzle), seen.size), [])
        for index in sorted({*gallery.shortlist(seen), *named[number], *beside}):
            solution, alike = solutions[index], likeness(seen, boards[index])
            if (
                _belong(puzzle, solution, alike, index in named[number])
                or (puzzle.genre == solution.genre and alike.hidden and _shows_answer(puzzle, boards[index]))
                or (beside == [index] and _agrees(puzzle, boards[index]))
            ):
                nearness = -abs((_source(puzzle).page or 0) - (_source(solution).page or 0))
                merit = round(alike.share, 1), _same_label(puzzle, solution), alike.shown, nearness
                yield Pair(number, index, merit)


def _named(puzzles: Sequence[Puzzle], solutions: Sequence[Puzzle]) -> dict[int, list[int]]:
    """The solutions whose genre, size and label, if they have one, fit no other puzzle of their file."""

    def name(grid: Puzzle, label: str | None) -> tuple[object, ...]:
        return _source(grid).sha256, grid.genre, label, grid.board.rows, grid.board.cols

    bearers = defaultdict(list)
    for number, puzzle in enumerate(puzzles):
        for label in {puzzle.label, None}:
            bearers[name(puzzle, label)].append(number)
    named = defaultdict(list)
    for index, solution in enumerate(solutions):
        if len(fitting := bearers.get(name(solution, solution.label), [])) == 1:
            named[fitting[0]].append(index)
    return named


def _source(puzzle: Puzzle) -> Source:
    return puzzle.source or Source()


def place_of(grid: Puzzle) -> tuple[object, ...]:
    """Equal for the grids under one heading on one page."""
    return _source(grid).sha256, _source(grid).page, grid.heading


def _same_label(puzzle: Puzzle, solution: Puzzle) -> bool:
    return puzzle.label is not None and puzzle.label == solution.label


def _belong(puzzle: Puzzle, solution: Puzzle, alike: Likeness, by_name: bool) -> bool:
    if by_name and not alike.missing:
        return True  # a solution grid may leave the clues out
    if by_name or place_of(puzzle) == place_of(solution):
        return alike.share >= ALIKE_IF_TIED
    return is_proof(alike, puzzle.genre, solution.genre)


def is_proof(alike: Likeness, genre: str | None, solved_genre: str | None) -> bool:
    """Whether the clues alone make two grids a pair, with nothing in the booklet to tie them."""
    if genre is not None and genre == solved_genre:
        return alike.share >= ALIKE and alike.shown >= _ENOUGH
    # Two names for one genre are rarer than a crowded grid that shows a few clues by chance.
    least = _ALIKE_IF_RENAMED if genre and solved_genre else ALIKE
    return alike.share >= least and alike.shown >= max(_ENOUGH_UNNAMED, alike.hidden)


def _agrees(puzzle: Puzzle, solved: SeenBoard) -> bool:
    """The answer may hide the clues or move them, and is then the only likeness."""
    answer = puzzle.verdict.solution if puzzle.verdict and puzzle.verdict.status == "unique" else None
    return bool(answer and compare_seen(puzzle.board, answer, answer_marks(puzzle.board, solved)) == [])


def _shows_answer(puzzle: Puzzle, solved: SeenBoard) -> bool:
    """Where lines run through the clues and spoil them, the solver's answer still tells the grid."""
    answer = {token(mark) for mark in (puzzle.verdict and puzzle.verdict.solution) or ()}
    drawn = {shown for shown in solved.tokens if shown[0] == "line"}
    return len(answer & drawn) >= max(_ENOUGH_UNNAMED, ALIKE * len(drawn), len(answer) / 2)
