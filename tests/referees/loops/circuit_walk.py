from tests.harness import Referee, Scatter, crossing_loops, distinct, draw
from tests.referees.loops._lines import Deal, walk


def rules(b, loops):
    yield "crossings just on colour", loops.crossings == loops.visited - b.white
    yield "connected", len(loops.networks) == 1
    yield from walk(b, loops)
    yield "different loops", all(distinct(strand[1:]) for strand in loops.strands)


REFEREE = Referee(
    rules,
    crossing_loops,
    Scatter((4, 4), Deal(":shade/green " * 4, "3 4 5 ?", 2)),
    draw(". . . .;. :shade/green :shade/green .;. :shade/green :shade/green .;? . . ."),
    closed=lambda b: (),
)
