from itertools import product

from tests.harness import Referee, Scatter, polyominoes, unions
from tests.referees.objects.amibo import answer
from tests.referees.objects.tatebo_yokobo import bars_of


def rules(b, attempt):
    flat, upright = attempt
    yield "every cell", flat | upright == b.cells
    yield "crossings apart", b.apart(flat & upright)
    yield "three long", all(len(bar) == 3 for bar in bars_of(b, b.rows, flat) + bars_of(b, b.cols, upright))


def attempts(b):
    def strokes_along(lines):
        return unions([[(), *(bar for bar in polyominoes(b, (3, 4), line))] for line in lines])

    return product(strokes_along(b.rows), strokes_along(b.cols))


REFEREE = Referee(rules, attempts, Scatter((3, 4), "_", (0, 3)), answer=answer)
