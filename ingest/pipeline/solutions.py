"""Pair solution grids with their puzzles, and check the one against the other."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from ingest.checks.key import check_answer_key, with_key_of
from ingest.checks.pairing import find_pairs, seen_board
from ingest.checks.solution import check_solution_grids
from ingest.checks.wording import doubted_words
from ingest.genres import find_genre
from ingest.identify.framing import reframed
from ingest.identify.solved import bears_out_rules
from ingest.model.document import Document, Puzzle
from ingest.pipeline.identity import fingerprint


def pair_solutions(grids: Sequence[Puzzle]) -> list[Puzzle]:
    """The grids of one file, with what puzzles and solutions learn from each other."""
    solutions = [n for n, grid in enumerate(grids) if grid.role == "solution"]
    paired = _paired(grids, [n for n, grid in enumerate(grids) if grid.role != "solution"], solutions)
    return [_vouching(grid, paired) if grid.role == "solution" else grid for grid in paired]


def _vouching(solution: Puzzle, grids: Sequence[Puzzle]) -> Puzzle:
    """A solved example needs no unsolved twin to vouch for the words over it."""
    said = solution.genre, solution.variants, solution.heading, solution.rules
    alike = [grid for grid in grids if (grid.genre, grid.variants, grid.heading, grid.rules) == said]
    words = dict.fromkeys(words for grid in alike for words in doubted_words(grid))
    is_witness = words and not any(grid.cleared_words for grid in alike) and bears_out_rules(solution)
    return solution.but(cleared_words=tuple(words)) if is_witness else solution


def pair_across(documents: Sequence[Document]) -> list[Document]:
    """Solution grids whose own file lacks their puzzle, with puzzles whose own file has no solution."""
    grids: list[Puzzle] = []
    puzzles, solutions = [], []
    for document in documents:
        at_home = {grid.id for grid in document.puzzles} & {grid.solves for grid in document.puzzles} - {None}
        for n, grid in enumerate(document.puzzles, len(grids)):
            if grid.role == "solution":
                solutions += [n] if grid.solves not in at_home else []
            elif grid.id not in at_home and grid.source and grid.source.bbox:
                puzzles.append(n)
        grids += document.puzzles
    if not solutions:
        return list(documents)
    paired = iter(_paired(grids, puzzles, solutions))
    return [d.model_copy(update={"puzzles": tuple(islice(paired, len(d.puzzles)))}) for d in documents]


def _paired(grids: Sequence[Puzzle], puzzles: Sequence[int], solutions: Sequence[int]) -> list[Puzzle]:
    solved_by = defaultdict(list)
    solves: dict[int, Puzzle] = {}
    unsolved = [grids[n] for n in puzzles]
    solved = list(reframed(unsolved, [grids[n] for n in solutions]))
    for pair in find_pairs(unsolved, solved):
        puzzle, solution = puzzles[pair.puzzle], solutions[pair.solution]
        solved_by[puzzle].append(solved[pair.solution])
        solves.setdefault(solution, grids[puzzle])
    changed = {n: _checked(grids[n], found) for n, found in solved_by.items()}
    changed |= {n: _solving(grids[n], puzzle) for n, puzzle in solves.items()}
    return [changed.get(n, grid) for n, grid in enumerate(grids)]


def _checked(puzzle: Puzzle, grids: Sequence[Puzzle]) -> Puzzle:
    checked = check_solution_grids(puzzle, [seen_board(grid) for grid in grids])
    return check_answer_key(with_key_of(checked, grids))


def _solving(grid: Puzzle, puzzle: Puzzle) -> Puzzle:
    """A solution's caption may be missing or misread, and its puzzle's heading has the rules under it."""
    if puzzle.genre and (grid.genre is None or (find_genre(puzzle.genre) and not find_genre(grid.genre))):
        named = {"genre": puzzle.genre, "genre_basis": puzzle.genre_basis, "variants": puzzle.variants}
        grid = grid.model_copy(
            update={**named, "fingerprint": fingerprint(puzzle.genre, puzzle.variants, grid.board)}
        )
    return grid.model_copy(update={"solves": puzzle.id})
