from tests.harness import Referee, draw, loops
from tests.referees.loops._lines import full_lines, legs


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_loop
    yield "straight through circles", loop.turns.isdisjoint(b.circles)
    between = (loop.straights.intersection(nodes[1:-1]) for nodes in legs(loop, b.circles))
    yield "once between", bool(b.circles) and all(len(cells) == 1 for cells in between)


def every_other_straight(random):
    """Circles that fit some lines on the grid, and at times one more."""
    _, loop = full_lines(random)
    straights = ([at for at in strand[1:] if at in loop.straights] for strand in loop.strands)
    cells = [at for each in straights for at in each[random.randrange(2) :: 2]]
    return draw(";".join([". . . ."] * 4), at=dict.fromkeys(cells + [(0, 0)] * random.randrange(2), "o"))


REFEREE = Referee(
    rules,
    loops,
    every_other_straight,
    draw(". o . .;. . . ."),
    draw("o . . .;. . . ."),
    draw("o . o;. . ."),
    draw(". o . . o .;. . . . . ."),
    draw(". . .;o . o;. . .;. . ."),
)
