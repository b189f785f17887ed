from itertools import pairwise

from tests.harness import Referee, Scatter, draw, heading, lines
from tests.referees.loops._lines import Deal


def routes(b):
    found = [list(b.symbols)]
    for cells in found:
        found += [[*cells, to] for to in sorted(b.beside(cells[-1])) if to not in cells]
    return found


def rules(b, cells):
    taken = {cells[0]}
    for here, there in pairwise(cells):
        yield "every cell once", there not in taken
        free = [cell for cell in b.ahead(here, heading(there, here)) if cell in b.cells - taken]
        yield "a cell behind", bool(free)
        taken |= {there, *free[:1]}
    yield "every cell once", taken == b.cells


REFEREE = Referee(
    rules,
    routes,
    draw(". :diamond ."),
    draw(":diamond . ."),
    draw(". . _ :diamond . ."),
    draw("_ . _;. :diamond .;_ . _"),
    draw(". :diamond . _;_ _ . _"),
    draw("_ _ .;. :diamond .;_ _ ."),
    draw("_ . _ _;_ :diamond _ _;. . . _;_ _ _ _"),
    Scatter((2, 4), Deal(":diamond _", "_ .", 4)),
    Scatter((1, 5), ":diamond", 1),
    answer=lambda b, cells: lines(b.edge(*pair) for pair in pairwise(cells)),
)
