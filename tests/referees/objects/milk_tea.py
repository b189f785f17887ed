from itertools import chain, pairwise, product

from tests.harness import OPPOSITE, SIDES, Referee, Scatter, alike, distinct, draw, lines, subsets


def rules(b, tees):
    """A T is the two arms of its bar and then its stem, each from the fork to a circle."""
    yield "every circle", b.circles.keys() <= {arm[-1] for tee in tees for arm in tee}
    yield "apart", distinct(cell for tee in tees for cell in set(chain(*tee)))
    colors = [[b.circles[arm[-1]] for arm in tee] for tee in tees]
    yield "bar alike", all(one == other for one, other, _ in colors)
    yield "stem differs", not any(map(alike, colors))


def attempts(b):
    tees, free = [], b.cells.difference(b.circles)
    for fork, stem in product(sorted(free), SIDES):
        ways = [way for way in SIDES if way not in (stem, OPPOSITE[stem])] + [stem]
        arms = tuple((fork, *b.ray(fork, way)[: len(b.seen(fork, way, free)) + 1]) for way in ways)
        if all(arm[-1] in b.circles for arm in arms):
            tees.append(arms)
    return subsets(tees)


REFEREE = Referee(
    rules,
    attempts,
    Scatter((3, 3), "o *", 3),
    draw(". o .;o . *;. o ."),
    draw("o . o;. o ."),
    draw("o . *;. o ."),
    draw("o . . o;. * * ."),
    draw("o . o .;. * . *;. . o ."),
    draw("o . o .;. * * .;. o . o"),
    answer=lambda b, tees: lines({b.edge(*pair) for tee in tees for arm in tee for pair in pairwise(arm)}),
)
