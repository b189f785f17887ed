from tests.harness import Referee, Scatter, loops
from tests.referees.loops._lines import Deal, walk


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield from walk(b, loop)
    length = {
        cell: len(visit) for cells in (b.white, b.shades) for visit in loop.visits(cells) for cell in visit
    }
    yield "unequal", all(length[x] != length[y] for x in b.shades for y in loop.joined(x) if y in b.white)


REFEREE = Referee(
    rules, loops, Scatter((4, 4), Deal(":shade/orange " * 5, "1 2 3 4 ?", 2)), closed=lambda b: ()
)
