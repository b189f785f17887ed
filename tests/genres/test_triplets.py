import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from ingest.genres import find_genre
from ingest.model.board import Mark
from tests.harness import draw, texts
from tests.harness.clues import PlainBoard
from tests.harness.compare import solver_answers

NUMBERS = ["".join(digits) for digits in product("123", repeat=3)]
CLOSE = {a: {b for b in NUMBERS if sum(map(str.__ne__, a, b)) == 1} for a in NUMBERS}


def completions(b, options):
    """Backtracking, the cell with the fewest options first."""
    if not options:
        yield {}
        return
    cell = min(options, key=lambda cell: (len(options[cell]), cell))
    for number in options[cell]:
        rest = {
            other: left & CLOSE[number] if other in b.beside(cell) else left - {number}
            for other, left in options.items()
            if other != cell
        }
        yield from ({cell: number} | filled for filled in completions(b, rest))


def brute_force(board):
    b = PlainBoard.of(board)
    patterns = {cell: b.texts.get(cell, "???").replace("?", ".") for cell in b.cells}
    options = {cell: {n for n in NUMBERS if re.fullmatch(pattern, n)} for cell, pattern in patterns.items()}
    return Counter(
        tuple(sorted(texts(filled | dict.fromkeys(b.numbers)))) for filled in completions(b, options)
    )


@pytest.mark.parametrize("seed", range(6))
def test_solver_finds_what_backtracking_does(seed):
    genre, random = find_genre("triplets"), Random(seed)
    example = genre.example()
    solved = {mark.at: mark.text for mark in example.marks + genre.judge(example, (), timeout=60).solution}
    givens = dict(random.sample(sorted(solved.items()), 4))
    for cell in list(givens)[:2]:
        hidden = random.randrange(3)
        givens[cell] = givens[cell][:hidden] + "?" + givens[cell][hidden + 1 :]
    board = example.but(marks=[Mark(kind="text", at=cell, text=text) for cell, text in givens.items()])
    expected = brute_force(board)
    assert expected
    assert Counter(solver_answers("triplets", board)) == expected


@pytest.mark.parametrize(
    ("start", "status"),
    [
        ("111 112 .", "multiple"),
        ("111 122 .", "unsolvable"),  # neighbours agree in one place only
        ("111 . 111", "unsolvable"),  # a number twice
        ("111 ?22 .", "unsolvable"),  # a partial given counts
        ("111 ?2? .", "multiple"),
    ],
)
def test_each_rule_in_a_single_row(start, status):
    assert find_genre("triplets").judge(draw(start + " ." * 24), (), timeout=60).status == status
