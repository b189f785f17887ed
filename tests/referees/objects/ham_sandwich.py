from functools import cache
from itertools import chain, permutations, product

from tests.harness import Referee, Scatter
from tests.referees.objects.hakoiri import answer


def rules(b, held):
    def filling(line):
        return "".join(held[cell][0] for cell in line if held[cell]).strip("c").count("c")

    for line in b.cols:
        yield "two squares", sum(held[cell] == "square" for cell in line) == 2
        yield "circles", sum(held[cell] == "circle" for cell in line) == b.params["count"]
    yield "between", b.outside_counts(filling)


@cache
def filled_rows(grid):
    """Rows that keep their counts, with their gaps in different columns, or nearly."""
    rows = list(dict.fromkeys(permutations(["square", "square", "circle", None])))
    gaps = [*permutations(range(4)), (0, 0, 1, 2)]
    picks = (product(*([row for row in rows if not row[gap]] for gap in order)) for order in gaps)
    return [dict(zip(grid.order, chain(*pick), strict=True)) for pick in chain(*picks)]


REFEREE = Referee(
    rules,
    lambda b: filled_rows(b.grid),
    Scatter((4, 4), outside=". . 0 1", params={"count": 1}),
    answer=answer,
)
