from tests.harness import Referee, draw, loops
from tests.referees.loops._lines import full_lines, legs, turns_of


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_loop
    yield "turns on circles", loop.straights.isdisjoint(b.circles)
    yield (
        "once between",
        bool(b.circles) and all(len(turns_of(nodes)) == 1 for nodes in legs(loop, b.circles)),
    )


def every_other_turn(random):
    """Circles that fit some lines on the grid, and at times one more."""
    _, loop = full_lines(random)
    turns = ([at for at in strand[1:] if at in loop.turns] for strand in loop.strands)
    cells = [at for each in turns for at in each[random.randrange(2) :: 2]]
    return draw(";".join([". . . ."] * 4), at=dict.fromkeys(cells + [(0, 1)] * random.randrange(2), "o"))


REFEREE = Referee(rules, loops, every_other_turn, draw(". o .;o _ o;. o ."))
