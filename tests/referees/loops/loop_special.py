from tests.harness import Referee, Scatter, alike, crossing_loops, distinct
from tests.referees.loops._lines import pieces_kept


def rules(b, loops):
    yield "every cell", loops.visited == b.cells
    yield "pieces", pieces_kept(b, loops)
    yield "no crossing on a circle", loops.crossings.isdisjoint(b.texts)
    yield "a circle each", all(b.texts.keys() & set(strand) for strand in loops.strands)
    held = [{b.numbers[cell] for cell in strand if cell in b.numbers} for strand in loops.strands]
    yield "one number each", all(map(alike, held))
    yield "one loop for a number", distinct(number for numbers in held for number in numbers)


REFEREE = Referee(rules, crossing_loops, Scatter((4, 4), "1 1 2 2 ? ┼ ─ ┌", (2, 4)))
