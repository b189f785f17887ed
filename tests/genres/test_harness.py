"""The harness notices a wrong encoding, and its enumerators give the counts that are known."""

from copy import copy
from random import Random

import pytest

from tests import harness
from tests.harness import Example, Referee, Scatter, draw, drawn, judging, mark, random_path
from tests.harness.boards import blank
from tests.harness.clues import PlainBoard
from tests.harness.compare import Comparison
from tests.harness.pictures import source
from tests.harness.referee import find_referee
from tests.referees.shading.nurikabe import rules as nurikabe


def check(monkeypatch, referee, genre="nurikabe"):
    monkeypatch.setattr(judging, "find_referee", lambda name: referee)
    Comparison(genre).check()


def test_a_rule_that_the_solver_lacks_is_named_with_a_picture(monkeypatch):
    def stricter(b, shaded):
        yield from nurikabe(b, shaded)
        yield "white corner", (1, 1) not in shaded

    with pytest.raises(AssertionError, match=r"breaks \['white corner'\]\n +1 #\n +# #"):
        check(monkeypatch, Referee(stricter, harness.shadings, draw("1 .;. .")))


def test_a_rule_that_only_the_solver_has_is_noticed(monkeypatch):
    def laxer(b, shaded):
        return (ruling for ruling in nurikabe(b, shaded) if ruling[0] != "connected")

    with pytest.raises(AssertionError, match="finds 0 of 1 solutions"):
        check(monkeypatch, Referee(laxer, harness.shadings, draw(". 1 .")))


@pytest.mark.parametrize(
    ("cells", "fault"), [("1 .;. .", "could lack the rules.*no 2x2"), ("1 1", "too few")]
)
def test_boards_that_prove_too_little_are_refused(monkeypatch, cells, fault):
    with pytest.raises(AssertionError, match=fault):
        check(monkeypatch, Referee(nurikabe, harness.shadings, draw(cells)))


def test_a_genre_without_a_referee_fails():
    with pytest.raises(AssertionError, match="has no referee"):
        find_referee("no-such-genre")


@pytest.mark.parametrize(
    ("genre", "near"),
    [
        ("nurikabe", harness.near_shadings()),
        ("masyu", harness.near_loops(1)),
        ("slitherlink", harness.near_loops(1, fence=True)),
        ("shikaku", harness.near_divisions()),
        ("sudoku", harness.near_fillings(lambda b: range(1, b.height + 1))),
    ],
)
def test_attempts_near_the_example_break_single_rules(monkeypatch, genre, near):
    referee = copy(find_referee(genre))
    referee.attempts, referee.boards = near, [Example(drop=1)]
    monkeypatch.setattr(judging, "find_referee", lambda name: referee)
    comparison = Comparison(genre)
    assert comparison.run(boards=2, patience=0)
    assert comparison.witness


@pytest.mark.parametrize(
    ("board", "attempts", "count"),
    [
        (blank(4, 4), lambda b: [x for x in harness.loops(b) if x.one_loop], 213),
        (blank(3, 3), lambda b: [x for x in harness.fences(b) if x.one_loop], 213),
        (blank(4, 4), harness.crossing_loops, 2**9),
        (blank(4, 4), lambda b: [x for x in harness.paths(b, [(0, 0), (3, 3)]) if x.one_path], 184),
        (blank(3, 3), harness.divisions, 1434),
        (blank(4, 4), lambda b: harness.divisions(b, [2]), 36),
        (blank(3, 3), lambda b: harness.placements(b, harness.copies(b, drawn("##"))), 131),
        (blank(4, 4), harness.latin_squares, 576),
        (harness.BOXES_4, harness.sudokus, 288),
        (blank(1, 4), lambda b: harness.slides(b, [(0, 0), (0, 3)]), 6),
        (blank(2, 2, "hex"), lambda b: [x for x in harness.fences(b) if x.one_loop], 14),
        (blank(2, 3, "tri"), lambda b: [x for x in harness.loops(b) if x.one_loop], 1),
    ],
)
def test_counts_of_attempts(board, attempts, count):
    assert len(list(attempts(PlainBoard.of(board)))) == count


@pytest.mark.parametrize("seed", range(5))
def test_a_printed_board_can_be_pasted(seed):
    def thermometer(random, grid):
        return [mark("path", points=random_path(random, grid, 3), meaning="thermo")]

    scatter = Scatter(
        (3, 3), "1 o #2> :tree 1,2", 4, on="cells edges", regions=2, borders=1, outside=". 1 2,3",
        sides="top right", params={"stars": 1}, extra=thermometer,
    )  # fmt: skip
    board = scatter(Random(seed))
    assert eval(source(board), {"draw": draw, "mark": mark}) == board
