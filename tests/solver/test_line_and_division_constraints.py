"""Loops, Latin squares, tallies and divisions, against counts known from combinatorics or brute force."""

from itertools import product
from random import Random

import pytest

from ingest.model.board import Board
from ingest.rules.rectangles import rectangles
from ingest.rules.sequences import tallies
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, LatinSquare
from ingest.solver.division import Division, ExactCover
from ingest.solver.engine import solutions
from ingest.solver.lines import Loop


def solve(rows, cols, rules):
    return list(solutions(lambda p, clues: rules(p, clues.grid), Clues(Board(rows=rows, cols=cols)), 60))


@pytest.mark.parametrize(("side", "count"), [(1, 0), (2, 1), (3, 13), (4, 213)])
def test_every_loop_is_found_once(side, count):
    assert len(solve(side, side, lambda p, grid: Loop(p, grid).show())) == count


def test_a_loop_visits_one_of_the_cells_that_it_starts_among():
    # Of the 13 loops, 7 hold a corner's square, and 4 of those hold the next corner's too.
    assert len(solve(3, 3, lambda p, grid: Loop(p, grid, among=[(0, 0), (0, 2)]).show())) == 7 + 7 - 4


def test_every_latin_square_is_found_once():
    assert len(solve(4, 4, lambda p, grid: LatinSquare(p, grid, {}).show())) == 576


def test_every_domino_tiling_is_found_once():
    assert len(solve(4, 4, lambda p, grid: ExactCover(p, grid, grid.pairs).show())) == 36


def test_a_checked_division_has_no_border_inside_a_region():
    def rules(p, grid):
        division = Division(p, grid)
        division.check(lambda regions: [])
        division.show()

    assert len(solve(3, 3, rules)) == 1434


@pytest.mark.parametrize("seed", range(8))
def test_tallies_accept_what_running_the_machine_does(seed):
    random = Random(seed)
    machine = {key: random.choice([0, 1, 2, 0, 1, 2, None]) for key in product(range(3), (1, 2, 3))}

    def rules(p, grid):
        digits = Digits(p, dict.fromkeys(grid.cells, (1, 2, 3)))
        row = [digits[cell] for cell in grid.cells]
        p.show_each(
            {(1, 0): tallies(p, row, 0, lambda *key: machine[key], (1).__eq__)}, kind="text", text="!"
        )
        digits.show()

    def spelled(word):
        tally = 0
        for digit in word:
            tally = machine.get((tally, digit))
        return "".join(map(str, word)) + "!" * (tally == 1)

    found = ["".join(m.text for m in sorted(marks, key=lambda m: m.at)) for marks in solve(1, 4, rules)]
    assert sorted(found) == sorted(map(spelled, product((1, 2, 3), repeat=4)))


@pytest.mark.parametrize("seed", range(8))
def test_rectangles_avoid_holes_and_other_clues(seed):
    hole, clue, *others = Random(seed).sample(list(product(range(5), repeat=2)), 4)
    spans = [range(start, stop) for start in range(5) for stop in range(start + 1, 6)]
    expected = [
        (rows, cols)
        for rows, cols in product(spans, spans)
        if set(product(rows, cols)) & {hole, clue, *others} == {clue}
    ]
    found = []
    solve(5, 5, lambda p, grid: found.extend(rectangles(p, grid.without([hole]), clue, [clue, *others])))
    assert (len(found), set(found)) == (len(expected), set(expected))
