from itertools import pairwise

from tests.harness import Referee, Scatter, fences, middle


def rules(b, loop):
    yield "one loop", loop.one_loop
    lengths = {middle(*pair): len(run) - 1 for run in loop.segments for pair in pairwise(run)}
    for clue in (mark for mark in b.of_kind("text") if mark.direction):
        edges = (b.step(clue.at, clue.direction, n + 0.5) for n in range(5))
        seen = next((lengths[edge] for edge in edges if edge in lengths), 0)
        yield "length", seen > 0 if clue.text == "?" else seen == int(clue.text)


REFEREE = Referee(rules, fences, Scatter((3, 3), "0> 1^ 2v 3< 1< 2> ?^", 3))
