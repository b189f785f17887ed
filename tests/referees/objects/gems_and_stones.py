from itertools import product

from tests.harness import Referee, Scatter, fillings, symbols


def rules(b, held):
    def up_to_the_gem(line):
        return [held[cell] for cell in line if held[cell]].index("black") + 1

    gems = [sum(held[cell] == "black" for cell in line) for line in b.lines]
    yield "one gem", set(gems) == {1}
    yield "count", 0 in gems or b.outside_counts(up_to_the_gem)


def attempts(b):
    for gems in product(*b.rows):
        yield from fillings(dict.fromkeys(b.cells, (None, "white")) | dict.fromkeys(gems, ("black",)))


def answer(b, held):
    return [m for at, color in held.items() if color for m in symbols([at], "circle", color)]


REFEREE = Referee(
    rules, attempts, Scatter((3, 3), outside=". . . 1 2 3", sides="top left right bottom"), answer=answer
)
