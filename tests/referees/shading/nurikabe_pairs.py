from tests.harness import Referee, Scatter, clues_stay_white, shadings, wall


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from wall(b, shaded)
    for island in b.groups(b.cells - shaded):
        numbers = [n for at, n in b.numbers.items() if at in island]
        yield "two clues", len(numbers) == 2
        yield "sum", len(island) == sum(numbers)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 4", 2), Scatter((3, 3), "1 1 2", 4))
