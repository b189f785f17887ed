from functools import cache
from itertools import accumulate, pairwise, product

from tests.harness import Referee, Scatter, borders, heading, lines, symbols, walks


def rules(b, pencils):
    """An attempt has each pencil's bar, from the tip back, and its line, from the tip on."""
    lengths = {cell: len(bar) for bar, _ in pencils for cell in bar}
    tips = {line[0]: heading(bar[0], line[0]) for bar, line in pencils}
    yield "line length", all(len(line) == len(bar) + 1 for bar, line in pencils)
    yield "clues in bars", b.texts.keys() <= lengths.keys()
    yield "bar length", all(lengths.get(at, number) == number for at, number in b.numbers.items())
    yield "tips", all(tips.get(at) == given.direction for at, given in b.symbols.items())


@cache
def fillings_of(grid):
    pencils = []
    for tip, way in product(grid.order, grid.directions):
        for bar in accumulate((cell,) for cell in grid.ray(tip, way)):
            pencils += [(bar, line) for line in walks(grid, tip, grid.cells - set(bar)) if 1 < len(line) < 5]

    def fill(left):
        if not left:
            yield ()
        for bar, line in pencils if left else ():
            if min(left) in bar + line and left.issuperset(bar + line):
                yield from (((bar, line), *rest) for rest in fill(left.difference(bar, line)))

    return list(fill(grid.cells))


def answer(b, pencils):
    bar_of = {cell: bar for bar, _ in pencils for cell in bar}
    marks = borders(b.edge(x, y) for x, y in b.pairs if bar_of.get(x) != bar_of.get(y))
    for bar, line in pencils:
        marks += lines(b.edge(*pair) for pair in pairwise(line))
        marks += symbols({line[0]} - b.symbols.keys(), "pencil-tip", direction=heading(bar[0], line[0]))
    return marks


CLUES = "1 2 3 ? :pencil-tip> :pencil-tip^"
REFEREE = Referee(
    rules, lambda b: fillings_of(b.grid), Scatter((2, 4), CLUES, 1), Scatter((2, 5), CLUES), answer=answer
)
