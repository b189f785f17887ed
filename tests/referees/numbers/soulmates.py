from tests.harness import Referee, draw, fillings
from tests.referees.numbers.latin_pointers import givens_written


def in_reach(b, digits, start):
    steps, found = {start: 0}, [start]
    for cell in found:
        if cell == start or not digits[cell]:
            for other in b.beside(cell) - steps.keys():
                steps[other] = steps[cell] + 1
                found.append(other)
    return [steps[cell] for cell in found[1:] if digits[cell] == digits[start]]


def rules(b, digits):
    yield "givens", givens_written(b, digits)
    mates = {cell: in_reach(b, digits, cell) for cell in digits if digits[cell]}
    yield "one mate", all(len(found) == 1 for found in mates.values())
    yield "distance", all(not found or found[0] == digits[cell] for cell, found in mates.items())


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.cells, (None, 1, 2, 3, 4))),
    draw(". . .;. . _"),
    draw("2 . . . ?"),
    draw(". ? .;. _ ."),
)
