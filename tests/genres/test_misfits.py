"""Boards of digits, lines and divisions that do not fit their genre, or whose clues clash."""

import pytest

from ingest.genres import find_genre
from tests.harness import draw

MISFITS = [
    ("sudoku", draw(". .;. ."), "has 4 cells, not 2"),
    ("sudoku", draw("3 .;. .", regions="a a;b b"), "not one of the numbers 1 to 2"),
    ("skyscrapers", draw(". . .;. . ."), "same number of cells"),
    ("easy-as-abc", draw(". .;. .", top="C .", letters="AB"), "not one of the letters AB"),
    ("easy-as-abc", draw(". .;. ."), "params.letters"),
    ("japanese-sums", draw("5 .", max=4), "not one of the numbers 1 to 4"),
    ("japanese-sums", draw(". ."), "params.max"),
    ("kakuro", draw("#3v . ."), "no run"),
    ("kakuro", draw("#3>,4> . ."), "two sums"),
    ("kakuro", draw("#3 . ."), "neither right nor down"),
    ("hidato", draw("1 . 4"), "not one of the numbers 1 to 3"),
    ("triplets", draw(". . ."), "3 cells, not 27"),
    ("midloop", draw(fine="+ * +;. . .;+ . +"), "outline"),
    ("balance-loop", draw("2 .;. ."), "no circle"),
    ("numberlink", draw("1 . 2"), "not one of a pair"),
    ("spiral-galaxies", draw(fine="o . +;. . .;+ . +"), "outline"),
    ("mirror-universe", draw(fine="+ . + . +;. . :circle/up-left . .;+ . + . +"), "diagonal"),
    ("fourcells", draw(". . ."), "pieces of 4"),
    ("pentominous", draw(". . ."), "pieces of 5"),
    ("domino-hunt", draw("0 ."), "has no number"),
    ("domino-hunt", draw("0 1"), "3 dominoes"),
]


@pytest.mark.parametrize(("genre", "board", "reason"), MISFITS, ids=[f"{g}: {why}" for g, _, why in MISFITS])
def test_a_board_that_does_not_fit_is_invalid(genre, board, reason):
    verdict = find_genre(genre).judge(board, (), timeout=60)
    assert verdict.status == "invalid"
    assert reason in verdict.reason


@pytest.mark.parametrize(
    ("genre", "board", "conflict"),
    [
        ("sudoku", draw("1 . 1;. 2 .;. . .", regions="a a a;b b b;c c c"), [(0, 0), (0, 2)]),
        ("slitherlink", draw("0 4 . .;. . . .;. . . ?"), [(0, 0), (0, 1)]),
        ("kakuro", draw("#2> . .;#9> . ."), [(0, 0.5)]),
        ("fillomino", draw("1 1 .;. . 2"), [(0, 0), (0, 1)]),
    ],
)
def test_clashing_clues_are_named(genre, board, conflict):
    verdict = find_genre(genre).judge(board, (), timeout=60)
    assert (verdict.status, list(verdict.conflict)) == ("unsolvable", conflict)


def test_domino_hunt_takes_a_listed_set_with_copies():
    judge = find_genre("domino-hunt").judge
    assert judge(draw("1 1;2 2", dominoes=[[2, 1], [1, 2]]), (), timeout=60).status == "unique"
    assert judge(draw("1 1;2 2", dominoes=[[1, 1], [1, 2]]), (), timeout=60).status == "unsolvable"
