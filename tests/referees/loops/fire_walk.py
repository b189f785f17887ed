from tests.harness import Referee, Scatter, components, crossing_loops
from tests.referees.loops._lines import Deal, walk


def rules(b, loop):
    def bends_on(edge):
        for cell in b.cells_at[edge]:
            for other in b.sides[cell] & loop.edges:
                corners = set(b.ends[edge]) & set(b.ends[other])
                if cell not in loop.crossings or (len(corners) == 1 and not loop.encloses(*corners)):
                    yield other

    yield "turns in fire", loop.straights.isdisjoint(b.shades)
    yield "twice only in fire", loop.crossings.isdisjoint(b.white)
    yield from walk(b, loop)
    yield "one loop", len(components(loop.edges, bends_on)) == 1


REFEREE = Referee(
    rules, crossing_loops, Scatter((4, 4), Deal(":shade/red " * 4, "1 2 3 5 ?", 2)), closed=lambda b: ()
)
