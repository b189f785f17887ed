from tests.harness import SIDES, Referee, divisions, draw, runs
from tests.harness.boards import blank
from tests.harness.clues import PlainBoard
from tests.referees.division.voxas import added


def longest_sides(b, region):
    sides = []
    for way in SIDES:
        facing = frozenset(cell for cell in region if b.step(cell, way) not in region)
        lines = b.rows if way in ("up", "down") else b.cols
        sides += [{b.step(cell, way, 0.5) for cell in run} for line in lines for run in runs(line, facing)]
    return [side for side in sides if len(side) == max(map(len, sides))]


def rules(b, regions):
    longest = set().union(*(side for region in regions for side in longest_sides(b, region)))
    yield "longest are printed", longest <= b.borders
    yield "printed are longest", b.borders <= longest


def printed(random):
    b = PlainBoard.of(blank(2, 3))
    edges = {
        edge
        for region in random.choice(list(divisions(b)))
        for side in longest_sides(b, region)
        for edge in side
    }
    return draw(". . .;. . .", at=dict.fromkeys(sorted(edges), "|"))


REFEREE = Referee(rules, divisions, printed, answer=added)
