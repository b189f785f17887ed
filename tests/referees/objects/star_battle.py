from itertools import combinations

from tests.harness import Referee, Scatter, symbols


def rules(b, stars):
    yield "apart", b.apart(stars, "around")
    for name, parts in (("rows", b.rows), ("columns", b.cols), ("regions", b.regions)):
        yield name, all(len(stars.intersection(part)) == b.params["stars"] for part in parts)


def attempts(b):
    """As many stars as the rows need, anywhere."""
    return map(frozenset, combinations(b.order, b.height * b.params["stars"]))


REFEREE = Referee(
    rules,
    attempts,
    Scatter((4, 4), "_ . .", 1, regions=4, params={"stars": 1}),
    answer=lambda b, stars: symbols(stars, "star"),
)
