from tests.harness import Referee, Scatter, distinct, networks
from tests.referees.loops._lines import Deal, walk


def rules(b, lines):
    yield (
        "forks",
        all(lines.degree(at) == (len(b.beside(at)) if at in b.shades else 2) for at in lines.visited),
    )
    yield "connected", len(lines.networks) == 1
    yield from walk(b, lines)
    for stretch in lines.visits(b.white):
        yield "not back", distinct(to for cell in stretch for to in lines.joined(cell) if to in b.shades)


REFEREE = Referee(
    rules, networks, Scatter((3, 4), Deal(":shade/yellow " * 3, "1 2 3 4 ?", 2)), closed=lambda b: ()
)
