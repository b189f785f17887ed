from itertools import combinations

from tests.harness import Referee, Scatter, symbols, unions


def rules(b, stars):
    yield "columns", all(len(stars.intersection(col)) == b.params["stars"] for col in b.cols)
    yield "apart", b.apart(stars, "around")
    yield "count", b.counts(lambda at: len((b.around(at) | {at}) & stars))


REFEREE = Referee(
    rules,
    lambda b: unions(combinations(row, 1) for row in b.rows),
    Scatter((4, 4), "0 1 1 2 ?", (1, 2), params={"stars": 1}),
    answer=lambda b, stars: symbols(stars, "star"),
)
