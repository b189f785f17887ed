"""The solver's whole set of solutions against every attempt that a referee accepts."""

from collections import Counter
from random import Random

import pytest

from ingest.genres import find_genre
from tests.genres.attempts import Sheet, as_answer, every_attempt, plain
from tests.genres.random_boards import CUP, KITE, RECIPES, RING, board, random_sketch
from tests.genres.referees import rulings

# These have next to no published puzzles to be checked against.
MORE_BOARDS = {"inverse-lits": 9, "ghost-tren": 9, "surf": 12, "turf": 9}


def compare(genre, drawn, variants=()):
    """Returns how many solutions there are."""
    sheet = Sheet(board(**drawn), variants)
    accepted = [a for a in every_attempt(genre, sheet) if all(kept for _, kept in rulings(genre, sheet, a))]
    found = find_genre(genre).solutions(board(**drawn), variants, timeout=60)
    assert Counter(map(plain, found)) == Counter(as_answer(genre, sheet, a) for a in accepted), drawn
    return len(accepted)


def sample(genre, variants, count, seed=0):
    """Random boards that fit the genre. Most would have no solution, so only a few such are kept."""
    random = Random(f"{genre} {seed}")
    wanted = {True: count, False: count // 3}
    for _ in range(count * 1000):
        drawn = random_sketch(genre, random)
        status = find_genre(genre).judge(board(**drawn), variants, timeout=60).status
        assert status in ("unique", "multiple", "unsolvable", "invalid"), drawn
        if status != "invalid" and wanted[status != "unsolvable"]:
            wanted[status != "unsolvable"] -= 1
            yield drawn
        if not wanted[True]:
            return


@pytest.mark.parametrize(
    ("genre", "variants"), [*((genre, ()) for genre in RECIPES), ("aquarium", ("split-levels",))]
)
def test_solver_agrees_with_the_referee(genre, variants):
    count = MORE_BOARDS.get(genre, 1 if genre == "star-battle" else 3)
    found = [compare(genre, drawn, variants) for drawn in sample(genre, variants, count)]
    assert sum(map(bool, found)) == count


@pytest.mark.parametrize(
    ("cells", "graphs", "count"),
    [
        (". . ./. 1 ./. . .", [RING], 1),
        (". . 5/. . ./. . .", [RING], 3),
        ("3 . ./. . ./. . .", [RING], 2),  # closed up into a 2x3 block, flat or upright
        (". . . 2/. ? . ./. . . .", [KITE], 1),
        (". ? ./. . ./. . .", [CUP], 5),  # legs of two or three cells each, or no shading
    ],
)
def test_surf_rings_and_close_runs(cells, graphs, count):
    assert compare("surf", {"cells": cells, "graphs": graphs}) == count


@pytest.mark.parametrize(("variants", "count"), [((), 6), (("split-levels",), 10)])
def test_aquarium_legs_fill_apart_only_with_split_levels(variants, count):
    assert compare("aquarium", {"regions": "a a a/a b a"}, variants) == count
