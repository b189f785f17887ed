"""Each shared constraint allows exactly the sets of cells that a plain check accepts."""

from itertools import product
from random import Random

import pytest

from ingest.geometry.shapes import canonical, drawn, orientations
from ingest.model.board import Board
from ingest.rules.connectivity import all_reached, area_of_size, connected
from ingest.rules.shading import bends, dominoes, no_checkerboard, scattered
from ingest.rules.shapes import TETROMINOES, rectangles_at, separate_pieces
from ingest.rules.sightlines import runs, sees
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.engine import solutions
from tests.harness import SIDES, is_rectangle, run_lengths, shape, square_grid, subsets

PLANE = square_grid(4, 4)
apart, area, groups, in_sight, joined = PLANE.apart, PLANE.group, PLANE.groups, PLANE.seen, PLANE.connected
PIECES = [drawn("##"), drawn("##", "#.")]

# The constraint, and the check. `at` is a cell and `n` a small number.
CONSTRAINTS = {
    "connected": (lambda p, grid, lits, at, n: connected(p, grid, lits), lambda on, off, at, n: joined(on)),
    "connected from a root": (
        lambda p, grid, lits, at, n: (p.require(lits[at]), connected(p, grid, lits, root=at)),
        lambda on, off, at, n: at in on and joined(on),
    ),
    "all reached": (
        lambda p, grid, lits, at, n: all_reached(p, grid.neighbours, lits, grid.row(0)),
        lambda on, off, at, n: all(min(group)[0] == 0 for group in groups(on)),
    ),
    "area of size": (
        lambda p, grid, lits, at, n: area_of_size(p, grid, lits, at, n),
        lambda on, off, at, n: len(area(at, on)) == n,
    ),
    "area of size, if shaded, in two rows": (
        lambda p, grid, lits, at, n: area_of_size(
            p, grid, lits, at, n, [lits[at]], grid.row(0) + grid.row(1)
        ),
        lambda on, off, at, n: at in off or (len(a := area(at, on)) == n and all(r < 2 for r, _ in a - {at})),
    ),
    "scattered": (
        lambda p, grid, lits, at, n: scattered(p, lits),
        lambda on, off, at, n: apart(on) and joined(off),
    ),
    "dominoes": (
        lambda p, grid, lits, at, n: dominoes(p, grid, lits),
        lambda on, off, at, n: all(len(group) == 2 for group in groups(on)),
    ),
    "no bends": (
        lambda p, grid, lits, at, n: [p.forbid(*bend) for _, bend in bends(p, grid, lits)],
        lambda on, off, at, n: all(map(is_rectangle, groups(on))),
    ),
    "no checkerboard loses nothing": (
        lambda p, grid, lits, at, n: (
            no_checkerboard(p, grid, lits),
            connected(p, grid, lits),
            connected(p, grid, {cell: -lit for cell, lit in lits.items()}),
        ),
        lambda on, off, at, n: joined(on) and joined(off),
    ),
    "rectangle": (
        lambda p, grid, lits, at, n: p.require(*rectangles_at(p, grid, lits, at, n)),
        lambda on, off, at, n: len(area(at, on)) == n and is_rectangle(area(at, on)),
    ),
    "separate pieces": (
        lambda p, grid, lits, at, n: separate_pieces(p, grid.neighbours, lits, PIECES),
        lambda on, off, at, n: sorted(map(shape, groups(on))) == sorted(map(shape, PIECES)),
    ),
    "sees": (
        lambda p, grid, lits, at, n: sees(p, [grid.ray(at, side) for side in SIDES], lits, n - 1),
        lambda on, off, at, n: sum(len(in_sight(at, step, on)) for step in SIDES) == n - 1,
    ),
}


def allowed(board, constrain):
    def rules(p, clues):
        shaded = Shading(p, clues.grid)
        constrain(p, clues.grid, shaded)
        shaded.show()

    return sorted(sorted(mark.at for mark in marks) for marks in solutions(rules, Clues(board), timeout=60))


@pytest.mark.parametrize("name", CONSTRAINTS)
@pytest.mark.parametrize("seed", range(4))
def test_constraint_against_brute_force(name, seed):
    constrain, check = CONSTRAINTS[name]
    random = Random(seed)
    rows, cols, gaps = [(3, 3, 0), (2, 4, 0), (3, 3, 1), (3, 4, 3)][seed]
    cells = list(product(range(rows), range(cols)))
    board = Board(rows=rows, cols=cols, holes=random.sample(cells, gaps))
    cells = set(cells) - set(board.holes)
    at, n = random.choice(sorted(cells)), 4 - seed

    wanted = sorted(sorted(on) for on in subsets(cells) if check(on, cells - on, at, n))
    assert allowed(board, lambda p, grid, lits: constrain(p, grid, lits, at, n)) == wanted


@pytest.mark.parametrize("lengths", [[], [7], [8], [2, 1], [3, 3], [None], [None, 2], [1, None, None]])
def test_runs_against_brute_force(lengths):
    cells = [(0, c) for c in range(7)]

    def fits(on):
        found = run_lengths(cells, on)
        return len(found) == len(lengths) and all(x in (None, y) for x, y in zip(lengths, found, strict=True))

    found = allowed(Board(rows=1, cols=7), lambda p, grid, lits: runs(p, list(lits.values()), lengths))
    assert found == sorted(sorted(on) for on in subsets(cells) if fits(on))


def test_the_tetrominoes_lie_in_nineteen_ways():
    ways = {name: len(orientations(shape)) for name, shape in TETROMINOES.items()}
    assert ways == {"L": 8, "I": 2, "T": 4, "S": 4, "O": 1}


def test_a_shape_is_known_wherever_and_however_it_lies():
    assert canonical([(5, 9), (6, 9), (7, 9), (7, 8)]) == TETROMINOES["L"]
