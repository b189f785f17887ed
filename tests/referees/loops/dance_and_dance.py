from functools import cache

from tests.harness import Referee, Scatter
from tests.referees.loops._lines import Deal, passings
from tests.referees.loops._strokes import (
    angle,
    crossing_strokes,
    tour_strokes,
)


def rules(b, tour):
    yield "just the marks", all((at in tour) != (mark.shape == "cross") for at, mark in b.symbols.items())
    for before, at, after in passings(tour):
        yield (
            f"circle: {at in b.circles}",
            (angle(before, at, at, after) in (45, 135)) == (at in b.circles),
        )
    yield "no crossing", not crossing_strokes(tour)


@cache
def _tours(grid):
    found, begun = [], [[cell] for cell in grid.order]
    for cells in begun:
        if len(cells) > 2 and cells[1] < cells[-1] and cells[0] in grid.around(cells[-1]):
            found.append([*cells, cells[0]])
        begun += [[*cells, to] for to in sorted(grid.around(cells[-1])) if to > cells[0] and to not in cells]
    return found


REFEREE = Referee(
    rules,
    lambda b: _tours(b.grid),
    Scatter((3, 3), Deal("o o", "o :triangle :cross", 3)),
    answer=tour_strokes,
)
