from tests.harness import Referee, Scatter, loops
from tests.referees.loops._lines import off_the_loop, with_shading


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "off the clues", loop.visited.isdisjoint(b.texts)
    kinds = {"L": loop.turns, "I": loop.straights, "X": off_the_loop(b, loop)}
    yield "shaded cells apart", b.apart(kinds["X"])
    for clue in (mark for mark in b.of_kind("text") if mark.direction):
        counts = {
            kind: len(cells.intersection(b.ahead(clue.at, clue.direction))) for kind, cells in kinds.items()
        }
        yield (
            "most frequent",
            clue.text == "".join(kind for kind in counts if counts[kind] == max(counts.values())),
        )


REFEREE = Referee(rules, loops, Scatter((4, 4), "L> Iv L< LI^ LX> LIXv Xv ? _"), **with_shading(off_the_loop))
