from itertools import product

from tests.harness import Referee, Scatter, components, draw, subsets, symbols
from tests.referees.objects.tatebo_yokobo import bars_of, ending_at


def rules(b, attempt):
    flat, upright = attempt
    yield "one at each circle", all(ending_at(b, at, flat, upright) == 1 for at in b.texts)
    bars = [(0, bar) for bar in bars_of(b, b.rows, flat)] + [(1, bar) for bar in bars_of(b, b.cols, upright)]
    crossed = {one: [other for other in bars if other != one and other[1] & one[1]] for one in bars}
    yield (
        "crosses its like",
        all(any(len(x) == len(bar) for _, x in crossed[axis, bar]) for axis, bar in bars),
    )
    networks = components(range(len(bars)), lambda i: map(bars.index, crossed[bars[i]]))
    yield "connected", len(networks) < 2
    yield "no cycle", len(flat & upright) == len(bars) - len(networks)
    for at, number in b.numbers.items():
        ending = (bar for axis, bar in bars if any(cell[axis] == at[axis] for cell in bar & b.beside(at)))
        yield "length", all(len(bar) == number for bar in ending)


def answer(b, attempt):
    return symbols(attempt[0], "bar", direction="right") + symbols(attempt[1], "bar", direction="up")


REFEREE = Referee(
    rules,
    lambda b: product(subsets(b.cells.difference(b.texts)), repeat=2),
    Scatter((2, 3), "1 2 ? ?", (1, 2)),
    draw(". . ?;. . _"),
    draw(". . _;. . _;_ _ ."),
    answer=answer,
)
