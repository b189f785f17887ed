from itertools import combinations_with_replacement, product

from tests.harness import Referee, Scatter, draw


def rules(b, shaded):
    yield "two in each line", all(len(shaded.intersection(line)) == 2 for line in b.lines)
    yield "apart at corners", b.apart(shaded, "around")
    for clue in b.outside:
        places = [i for i, cell in enumerate(clue.cells) if cell in shaded]
        yield "gap", len(places) != 2 or clue.number in (None, places[1] - places[0] - 1)


def attempts(b):
    """Both ways to place the cells on 8x8, and each with two rows exchanged or a cell left out."""
    first = [(1, 3), (5, 7), (1, 3), (5, 7), (0, 2), (4, 6), (0, 2), (4, 6)]
    for rows, (x, y) in product((first, first[::-1]), combinations_with_replacement(range(8), 2)):
        cells = frozenset(({x: y, y: x}.get(r, r), c) for r, row in enumerate(rows) for c in row)
        yield from (cells, cells - {min(cells)})


REFEREE = Referee(
    rules,
    attempts,
    Scatter((8, 8), outside=". . . ? 1"),
    draw(";".join([". " * 8] * 8), top="3 . . . . . . ."),
)
