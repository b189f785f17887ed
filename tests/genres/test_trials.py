"""The genres of digits, lines and divisions: the solver's whole set of solutions against brute force."""

from random import Random

import pytest

from ingest.genres import find_genre
from tests.genres.digit_trials import DIGIT_TRIALS
from tests.genres.division_trials import DIVISION_TRIALS
from tests.genres.line_trials import LINE_TRIALS
from tests.genres.trials import draw, solver_answers

TRIALS = DIGIT_TRIALS | LINE_TRIALS | DIVISION_TRIALS
MORE_BOARDS = {"fillomino": 12, "mirror-universe": 10, "double-choco": 8, "araf": 6}

# The genre, some of its rules, and a board where each of them alone rules out some answer.
RULES = [
    ("araf", "above the lower, between, two clues", draw("? . .;. 4 .;4 . 2")),
    (
        "balance-loop",
        "black, every circle, no crossing, one loop, sums, white",
        draw(". . . .;*4 . . .;. o? . .;. . . ."),
    ),
    ("balance-loop", "some loop", draw("_ . . .;. . . .;. . . .;. . . _")),
    (
        "castle-wall",
        "lengths, no crossing, off the walls, one loop, some loop",
        draw(". . . .;. . . .;_ . . .;. #0^ . ."),
    ),
    ("castle-wall", "black outside", draw(". . . .;. . . .;. . #0^ .;# . . .")),
    ("castle-wall", "white inside", draw(". . . .;. =? . .;. . . .;. #1> . .")),
    (
        "country-road",
        "counts, every region, missed cells, no crossing, one loop, only once",
        draw(". . . .;3 . . .;. . . .;. ? . .", regions="c b b b;c c b b;a a b b;a a b b"),
    ),
    ("domino-hunt", "each domino once", draw("1 ? 1 0;0 2 2 0;2 0 1 1")),
    ("double-choco", "one area of each, same shape, sizes", draw(". ? 2 %;%? %? . %")),
    ("easy-as-abc", "columns, first, givens", draw(". . B;. . .;. . .", letters="AB", bottom="A B .")),
    ("fillomino", "areas, unlike neighbours", draw(". 2 .;. ? .;. . .")),
    (
        "fillomino",
        "given borders",
        draw(fine="+ . + . + . +;. . | . . . .;+ . + . + - +;. . . . . . .;+ . + . + . +"),
    ),
    ("fourcells", "counts, fours", draw(". 1 . .;? . . .;. . . .")),
    ("hashi", "connected, counts, two at most", draw("1 ? ?;. . ?;. 1 .")),
    ("hashi", "no crossing", draw(". ? ?;2 . ?;. ? .")),
    ("hidato", "givens, touching", draw("2 . ?;. . .")),
    ("japanese-sums", "columns, givens, rows, sums", draw(". . .;1 . .", max=2, right="? .", left="1 ?")),
    ("kakuro", "givens, no repeats, sums", draw("# 3 .;# #9> .")),
    (
        "masyu",
        "every circle, no crossing, one loop, straight beside black, straight on white",
        draw(". . . .;. . . .;. . . .;* . o ."),
    ),
    ("masyu", "some loop", draw("_ . . .;. . . .;. . . .;. . . _")),
    ("masyu", "turn on black", draw(". . * . .;. . . . .")),
    ("masyu", "turn beside white", draw(". . o . .;. . . . .")),
    (
        "midloop",
        "every dot, middle, no crossing, one loop",
        draw(
            fine=". . . . . . . . .;. . * . . . . . .;. . . . . . . . .;. . . . . . . . .;"
            ". . . . . . . . .;. . . * . . . . .;. . . . . . . . .;. . . . . . . . .;. . . . . . . . ."
        ),
    ),
    (
        "mirror-universe",
        "a circle each, half turn, right, up-left, whole circles",
        draw(
            fine=". . . . . . .;. . . . o . .;. . . . . . .;"
            ". . . . . . .;. . . . . . .;. :circle/up-left . . :circle/right . .;. . . . . . ."
        ),
    ),
    (
        "mirror-universe",
        "up, up-right",
        draw(
            fine=". . . . . . .;. . . . . . .;. . . . . . .;"
            ". :circle/right . . . :circle/up .;. . . . . . .;. . . . . :circle/up-right .;. . . . . . ."
        ),
    ),
    (
        "mirror-universe",
        "no second circle",
        draw(
            fine=". . . . . . .;. . . . . :circle/up-left .;. . . . . . .;"
            ". . . :circle/up-right . . .;. . . . . . .;. :circle/up-right . . . . .;. . . . . . ."
        ),
    ),
    (
        "moon-or-sun",
        "a symbol, all of it, in turn, no crossing, one kind, one loop, only once",
        draw(":moon . :moon .;. . . .;:sun . . .;. . . :sun", regions="a a a a;a a a a;b b a a;b b b a"),
    ),
    ("pentominous", "letters, unlike neighbours", draw(". . . . .;. . . . .;. . . L .")),
    ("pentominous", "given borders", draw(regions="a a a b b;a a a a a;a a a a a")),
    ("ripple-effect", "apart, givens, regions", draw("1 . .;. . .", regions="b b a;b b a")),
    (
        "sashigane",
        "L shapes, areas, arrows at ends, arrows point, circles",
        draw(":arrow/down . . .;. . . .;. . . 3"),
    ),
    ("shikaku", "a clue each, areas, no second clue, rectangles", draw(". ? .;? . 3;. . .")),
    (
        "simple-loop",
        "every white cell, no black cell, no crossing, one loop",
        draw(". . . #;. . . #;. . . .;. . . ."),
    ),
    ("skyscrapers", "columns, givens, seen", draw(". . 2;. . .;. . .", left="? 1 .")),
    ("slitherlink", "counts, on the grid, one loop, some loop", draw(". _ .;? 0 .;. . .")),
    ("slitherlink", "no crossing", draw(". 2 .;? . .;. . 2")),
    (
        "spiral-galaxies",
        "a circle each, half turn",
        draw(
            fine=". . . . . . .;. . . . . o .;. . . . . . .;"
            ". . . o . . .;. . . . . . .;. o . . . . .;. . . . . . ."
        ),
    ),
    ("square-jam", "no four corners, sides, squares", draw(". . .;_ . .;. . 1")),
    ("sudoku", "columns, givens, regions", draw(". 2 .;. . .;. . .", regions="b b c;b a c;a a c")),
    ("tomtom", "-, columns, no sign", draw(". 1- 2;. . .;. . .", regions="c d a;c c b;c c b")),
    ("tomtom", "/, x", draw(". 2x .;. 3/ .;. . .", regions="a b b;d c d;d d d")),
    ("tomtom", "+", draw(". . .;4+ . .;. . 5", regions="c d d;c a b;a a b")),
    (
        "yajilin",
        "counts, no crossing, off the clues, one loop, shades apart",
        draw("1> . . .;. . . .;. . . .;. . . 0^"),
    ),
]


@pytest.mark.parametrize(("genre", "rules", "board"), RULES, ids=[f"{g}: {rules}" for g, rules, _ in RULES])
def test_an_answer_that_breaks_one_rule_is_no_solution(genre, rules, board):
    right, nearly_right = TRIALS[genre].judge(board)
    assert nearly_right.keys() >= set(rules.split(", "))
    assert solver_answers(genre, board) == right


@pytest.mark.parametrize("genre", TRIALS)
def test_random_boards_have_the_solutions_that_brute_force_finds(genre):
    trial, random = TRIALS[genre], Random(genre)
    wanted = {"solvable": MORE_BOARDS.get(genre, 3), "unsolvable": 2}
    for _ in range(2000):
        drawn = trial.random_sketch(random)
        status = find_genre(genre).judge(draw(**drawn), (), timeout=60).status
        kind = {"unique": "solvable", "multiple": "solvable"}.get(status, status)
        if kind != "invalid" and wanted[kind]:
            wanted[kind] -= 1
            assert solver_answers(genre, draw(**drawn)) == trial.judge(draw(**drawn))[0], drawn
        if not wanted["solvable"]:
            return
    pytest.fail("Too few of the random boards have a solution.")


def test_fillomino_keeps_large_regions_without_givens_apart_when_equal():
    board = draw(". . . .;. . . .")
    right, nearly_right = TRIALS["fillomino"].judge(board)
    assert [4, 4] in [list(map(len, regions)) for regions in nearly_right["unlike neighbours"]]
    assert solver_answers("fillomino", board) == right


def test_fillomino_region_without_a_given_may_outgrow_every_given():
    verdict = find_genre("fillomino").judge(draw("1 . 1;. . .;1 . 1"), (), timeout=60)
    assert (verdict.status, {mark.text for mark in verdict.solution}) == ("unique", {"5"})
