from itertools import groupby, pairwise

from tests.harness import Referee, Scatter, fits_any_order, heading, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "off the clues", loop.visited <= b.white
    for at, way in {(mark.at, mark.direction) for mark in b.of_kind("text")}:
        yield "leaves that way", way in loop.exits(b.step(at, way))
        if way in loop.exits(b.step(at, way)):
            headings = [heading(*pair) for pair in pairwise(loop.follow(b.step(at, way), way))]
            lengths = [len(list(run)) for _, run in groupby(headings)] * 2
            yield "lengths", fits_any_order(b.all_texts[at], lengths[: len(b.all_texts[at])])


REFEREE = Referee(rules, loops, Scatter((4, 4), "% %1>,2> %1v,1v,2v %2<,?< %1^,3^ %2v %1>,1>", (1, 2)))
