from tests.harness import Referee, draw, loops
from tests.referees.loops._lines import full_lines


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_loop
    alike = {b.edge(x, y) for x, y in b.pairs if x[0] == y[0] and (x in loop.turns) == (y in loop.turns)}
    yield "dots", alike.issuperset(b.circles)
    yield "all dots", alike.issubset(b.circles)


def dotted(*edges):
    return draw(";".join([". . . ."] * 4), at=dict.fromkeys(edges, "o"))


def read_off(random):
    """The dots of some lines on the grid, and at times one more or fewer."""
    b, loop = full_lines(random)
    in_rows = [(x, y) for x, y in b.pairs if x[0] == y[0]]
    alike = {b.edge(x, y) for x, y in in_rows if (x in loop.turns) == (y in loop.turns)}
    return dotted(*sorted(alike ^ {b.edge(*pair) for pair in random.sample(in_rows, random.randrange(2))}))


REFEREE = Referee(
    rules, loops, read_off, draw(". . .;. . .;. . ."), draw(". . .;. . .", at={(0, 0.5): "o", (1, 0.5): "o"})
)
