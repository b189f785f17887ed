from itertools import product

from tests.harness import Referee, Scatter, borders, placements, polyominoes, shades, symbols, wall


def rules(b, attempt):
    beds, pillows = attempt
    aisle = b.cells - beds.covered - b.texts.keys()
    yield "count", b.counts(lambda at: len(b.beside(at) & pillows))
    yield "pillow not north", not any(b.step(cell, "down") in beds.of[cell] for cell in pillows)
    yield "beside the aisle", all(b.touch(bed, aisle) for bed in beds)
    yield from wall(b, aisle)


def attempts(b):
    for beds in placements(b, polyominoes(b, [2], b.cells.difference(b.texts))):
        yield from ((beds, frozenset(pillows)) for pillows in product(*beds))


def answer(b, attempt):
    beds, pillows = attempt
    return (
        shades(b.cells - beds.covered - b.texts.keys()) + borders(beds.borders) + symbols(pillows, "pillow")
    )


REFEREE = Referee(rules, attempts, Scatter((3, 3), "0 1 2 ? _", (1, 2)), answer=answer)
