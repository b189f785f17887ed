from tests.harness import Referee, Scatter, clues_stay_white, draw, shadings, wall


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from wall(b, shaded)
    for island in b.groups(b.cells - shaded):
        numbers = [n for at, n in b.numbers.items() if at in island]
        yield "two clues", len(numbers) == 2
        yield "between", len(numbers) != 2 or min(numbers) < len(island) < max(numbers)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 4 6", 2), draw("1 3 .;. . .;. 5 1"))
