from tests.harness import OPPOSITE, SIDES, Referee, Scatter, ends_of, fillings, shades, snake
from tests.referees.objects.four_winds import answer, winds


def snake_of(b, attempt):
    return frozenset(cell for cell in attempt if attempt[cell] is None)


def rules(b, attempt):
    shaded = snake_of(b, attempt)
    yield "ends", ends_of(b, shaded).issuperset(b.circles)
    yield from snake(b, shaded)
    yield from winds(b, {cell: way for cell, way in attempt.items() if way})


def attempts(b):
    """An arrow points away from a clue in its line."""
    free = b.cells.difference(b.texts)
    return fillings(
        {at: [None, *(way for way in SIDES if b.texts.keys() & b.ahead(at, OPPOSITE[way]))] for at in free}
    )


REFEREE = Referee(
    rules,
    attempts,
    Scatter((3, 3), "1 2 3 ? ? o _", (2, 3)),
    answer=lambda b, attempt: shades(snake_of(b, attempt)) + answer(b, attempt),
    shaded=snake_of,
)
