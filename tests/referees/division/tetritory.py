from itertools import product

from tests.harness import Referee, Scatter, borders, divisions, symbols


def rules(b, attempt):
    regions, circles = attempt
    yield "apart", b.apart(circles)
    yield "lines", b.line_counts(circles)
    yield "vertices", b.counts(lambda at: len({regions.of[cell] for cell in b.cells_at[at]}))


REFEREE = Referee(
    rules,
    lambda b: ((regions, frozenset(cells)) for regions in divisions(b, [4]) for cells in product(*regions)),
    Scatter((3, 4), "1 2 3 ?", 1, on="vertices", outside=". . . 0 1 2"),
    answer=lambda b, attempt: borders(attempt[0].borders) + symbols(attempt[1], "circle"),
)
