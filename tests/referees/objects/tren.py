from tests.harness import (
    OPPOSITE,
    Referee,
    Scatter,
    borders,
    heading,
    is_bar,
    placements,
    polyominoes,
    shades,
)


def parked(b, cars):
    def room(car):
        first, second, *_ = sorted(car)
        way = heading(first, second)
        return len(
            b.seen(first, OPPOSITE[way], b.cells - cars.covered)
            + b.seen(max(car), way, b.cells - cars.covered)
        )

    yield "clues are in cars", cars.covered.issuperset(b.texts)
    yield "length", all(len(car) <= 3 for car in cars)
    yield "no second clue", all(len(car & b.texts.keys()) < 2 for car in cars)
    yield "slide", all(room(cars.of[at]) == number for at, number in b.numbers.items() if at in cars.of)


def rules(b, cars):
    yield "a clue in each", all(car & b.texts.keys() for car in cars)
    yield from parked(b, cars)


def parkings(b):
    return placements(b, filter(is_bar, polyominoes(b, (2, 3, 4))))


def answer(b, cars):
    return shades(cars.covered) + borders(cars.borders)


REFEREE = Referee(rules, parkings, Scatter((3, 4), "0 1 2 ? _", 3), answer=answer)
