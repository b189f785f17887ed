from itertools import permutations

from tests.harness import Referee, Scatter, dynasty, shadings


def rules(b, shaded):
    def may_move(start, end):
        in_line = start[0] == end[0] or start[1] == end[1]
        return in_line and b.numbers.get(start) in (None, abs(start[0] - end[0]) + abs(start[1] - end[1]))

    yield (
        "paired",
        len(shaded) == len(b.texts)
        and any(all(map(may_move, b.texts, ends)) for ends in permutations(shaded)),
    )
    yield from dynasty(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 4), "0 1 1 2 3 ? _", 3))
