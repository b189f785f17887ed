from itertools import takewhile

from tests.harness import Referee, Scatter, borders, divisions, is_bar


def rules(b, regions):
    def straight(cells):
        return len({regions.of[cell] for cell in cells if is_bar(regions.of[cell])})

    yield "blocks", all(n == straight(b.seen(at, way, b.white)) for at, way, n in b.arrows)
    yield "outside", b.outside_counts(lambda line: straight(takewhile(b.white.__contains__, line)))


REFEREE = Referee(
    rules,
    lambda b: divisions(b, [3], b.white),
    Scatter((4, 4), "# #0> #1v #2>,1v #?>", 1, outside=". . . . . 0 1 2 ?"),
    answer=lambda b, regions: borders(
        edge for edge in regions.borders if b.white.issuperset(b.cells_at[edge])
    ),
)
