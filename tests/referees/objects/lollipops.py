from itertools import pairwise, product

from tests.harness import Referee, Scatter, extent, placements, polyominoes, symbols


def parts(attempt):
    pops, circles = attempt
    return {
        cell: "circle" if cell in circles else "right" if extent(pop)[0] == 1 else "up"
        for pop in pops
        for cell in pop
    }


def rules(b, attempt):
    held = parts(attempt)
    yield "givens", all(held.get(at) == (m.direction or m.shape) for at, m in b.symbols.items())
    yield "apart", not attempt[0].touching
    yield (
        "successive differ",
        all(x != y for line in b.lines for x, y in pairwise(filter(None, map(held.get, line)))),
    )


def attempts(b):
    for pops in placements(b, polyominoes(b, [2])):
        yield from ((pops, frozenset(circles)) for circles in product(*pops) if len(pops) < 4)


def answer(b, attempt):
    added = [(at, part) for at, part in parts(attempt).items() if at not in b.symbols]
    return [
        m
        for at, part in added
        for m in (symbols([at], part) if part == "circle" else symbols([at], "bar", direction=part))
    ]


REFEREE = Referee(rules, attempts, Scatter((3, 3), ":circle :bar> :bar^ _", (1, 2)), answer=answer)
