from tests.harness import Referee, clues_stay_white, draw_bricks, shadings


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield (
        "count",
        b.counts(lambda at: sum(abs(y - at[0]) <= 1 and abs(x - at[1]) <= 1 for y, x in shaded - {at})),
    )
    yield "no three", not any({(y, x - 1), (y, x + 1)} <= shaded for y, x in shaded)
    yield (
        "rests",
        all(y == max(b.cells)[0] or {(y + 1, x - 0.5), (y + 1, x + 0.5)} & shaded for y, x in shaded),
    )


def board(random):
    tokens = random.sample([*random.choices("0123?", k=2), *"." * 8], 10)
    return draw_bricks([(True, 3), (False, 4), (True, 3)], tokens)


REFEREE = Referee(rules, shadings, board)
