from tests.harness import Referee, Scatter, networks
from tests.referees.loops._lines import Deal, walk


def rules(b, lines):
    yield "forks just in the forest", all(lines.degree(at) == 2 + (at in b.shades) for at in lines.visited)
    yield "connected", len(lines.networks) == 1
    yield from walk(b, lines)


REFEREE = Referee(
    rules, networks, Scatter((3, 4), Deal(":shade/green " * 3, "1 2 3 4 ?", 2)), closed=lambda b: ()
)
