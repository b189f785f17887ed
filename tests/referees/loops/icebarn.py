from itertools import pairwise

from tests.harness import Referee, Scatter, random_path
from tests.referees.loops._lines import arrow_steps, arrows_along, door_paths, on_ice, two_doors, way_in


def rules(b, path):
    yield "one path", len(path.strands) == 1
    yield from on_ice(b, path)
    yield "every patch", all(patch & path.visited for patch in b.groups(b.shades))
    yield "arrows", set(arrow_steps(b)) <= set(pairwise(path.follow(way_in(b))))


def arrows(random, grid):
    return two_doors(random, grid) + arrows_along(random_path(random, grid, 2))


REFEREE = Referee(rules, door_paths, Scatter((3, 4), "~", (1, 3), extra=arrows), closed=lambda b: ())
