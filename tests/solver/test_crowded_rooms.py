from itertools import product

import pytest

from ingest.notation.sketch import sketch
from ingest.rules.rooms import crowded_rooms
from ingest.rules.shading import count_in_regions, scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.engine import solutions

ROOMS = [
    "aaaa/aaaa/aaaa/aaaa",
    "aaab/aaab/aaab/bbbb",
    "bbbbb/baaab/baaab/baaab/bbbbb",
    "aaaaa/aabbb",
    "baab/baab/bbbb",
]


def count(board, shortcut):
    def rules(p, clues):
        shaded = Shading(p, clues.grid)
        scattered(p, shaded)
        count_in_regions(p, clues, shaded)
        if shortcut:
            crowded_rooms(p, clues, shaded)
        shaded.show()

    return len(list(solutions(rules, Clues(board), timeout=60)))


@pytest.mark.parametrize("rooms", ROOMS)
def test_counting_waste_loses_no_solution(rooms):
    regions = "\n".join(" ".join(row) for row in rooms.split("/"))
    blank = regions.replace("b", ".")
    found = {}
    for number, shortcut in product(range(2, 8), (False, True)):
        board = sketch(blank.replace("a", str(number), 1).replace("a", "."), regions=regions)
        found[number, shortcut] = count(board, shortcut)
    assert found[2, True] > 0 == found[7, True]
    assert all(found[number, True] == found[number, False] for number in range(2, 8))
