import random

from ingest.model.board import Board, Mark
from ingest.model.document import Document, Puzzle, Source, Verdict
from ingest.pipeline.extract import cross_check


def pair(seed, label=None):
    """A puzzle with six numbers, and its solution grid in another file."""
    chance = random.Random(seed)
    cells = chance.sample([(row, col) for row in range(6) for col in range(6)], 18)
    clues = [Mark(kind="text", at=at, text=str(chance.randint(1, 9))) for at in cells[:6]]
    answer = [Mark(kind="shade", at=at, color="black") for at in cells[6:]]

    def grid(name, marks, **fields):
        source = Source(sha256=name, page=seed + 1, bbox=(0, 0, 60, 60))
        board = Board(rows=6, cols=6, marks=marks)
        return Puzzle(id=f"{name}-{seed}", source=source, board=board, label=label, **fields)

    puzzle = grid("round", clues, genre="nurikabe", verdict=Verdict(status="unique", solution=answer))
    return puzzle, grid("solutions", clues + answer, role="solution")


def documents(*groups):
    return [Document(puzzles=tuple(group)) for group in groups]


def test_each_solution_finds_its_puzzle_among_many_of_one_size():
    puzzles, solutions = zip(*map(pair, range(60)), strict=True)
    once = cross_check(documents(puzzles[:50], (), solutions[:9:-1]))
    round_, empty, booklet = once
    assert [p.checks.get("printed-solution") for p in round_.puzzles] == [None] * 10 + ["pass"] * 40
    assert [s.solves for s in booklet.puzzles] == [None] * 10 + [p.id for p in puzzles[49:9:-1]]
    assert (empty, booklet.puzzles[-1].genre) == (Document(), "nurikabe")
    assert cross_check(once) == once


def test_a_misread_clue_does_not_part_a_pair():
    puzzle, solution = pair(1)
    *rest, last = solution.board.marks
    solution = solution.but(genre="nurikabe", board=solution.board.but(marks=rest))
    assert last.kind == "text"
    assert cross_check(documents([puzzle], [solution]))[1].puzzles[0].solves == puzzle.id


def test_a_label_alone_pairs_nothing_across_files():
    given = documents([pair(1, "3")[0]], [pair(2, "3")[1].but(genre="nurikabe")])
    assert cross_check(given) == given


def test_a_puzzle_that_is_read_again_is_checked_again():
    puzzle, solution = pair(1)
    checked, paired = cross_check(documents([puzzle], [solution]))
    assert cross_check([*documents([puzzle]), paired]) == [checked, paired]


def test_every_copy_of_a_puzzle_is_checked():
    puzzle, solution = pair(1)
    first, second, _ = cross_check(documents([puzzle], [puzzle.but(id="copy")], [solution]))
    assert first.puzzles[0].checks == second.puzzles[0].checks == {"printed-solution": "pass"}
