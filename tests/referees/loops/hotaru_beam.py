from itertools import pairwise

from tests.harness import Referee, Scatter, distinct, draw, line_sets
from tests.referees.loops._lines import leg, turns_of


def rules(b, lines):
    dots = {at: mark.direction for at, mark in b.symbols.items() if mark.direction}
    yield "from every dot", all(way in lines.exits(at) for at, way in dots.items())
    yield "connected", len(b.symbols) < 2 or any(network.issuperset(b.symbols) for network in lines.networks)
    beams = {at: leg(lines, at, way, b.symbols) for at, way in dots.items() if way in lines.exits(at)}
    edges = [b.edge(*pair) for beam in beams.values() for pair in pairwise(beam)]
    yield "not to a dot", distinct(edges)
    yield "nothing but beams", lines.edges == set(edges)
    yield "turns", all(len(turns_of(beam)) == b.numbers[at] for at, beam in beams.items() if at in b.numbers)


REFEREE = Referee(
    rules,
    lambda b: line_sets(b, (0, 2), dict.fromkeys(b.symbols, range(5))),
    Scatter(
        (3, 3),
        ":circle/white> :circle/whitev,1 :circle/white<,2 :circle/white^,0 :circle/white^ :circle/white>,1",
        (2, 3),
    ),
    draw(":circle/white> . . :circle/white<;. . . ."),
)
