from tests.harness import Referee, Scatter, loops
from tests.referees.loops._lines import legs, turns_of


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "every circle", loop.visited.issuperset(b.circles)
    for nodes in legs(loop, b.circles):
        differ = b.circles[nodes[0]] != b.circles[nodes[-1]]
        yield f"{differ:d} turns", len(turns_of(nodes)) == differ


REFEREE = Referee(rules, loops, Scatter((4, 4), "o *", (2, 3)))
