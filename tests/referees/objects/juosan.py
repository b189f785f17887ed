from tests.harness import Referee, Scatter, shadings, symbols


def answer(b, flat):
    return symbols(flat, "bar", direction="right") + symbols(b.white - flat, "bar", direction="up")


def rules(b, flat):
    yield "three flat", not any(len(b.seen(cell, "down", flat)) > 1 for cell in flat)
    yield "three upright", not any(len(b.seen(cell, "right", b.cells - flat)) > 1 for cell in b.cells - flat)
    yield (
        "count",
        all(n in (len(b.region[at] & flat), len(b.region[at] - flat)) for at, n in b.numbers.items()),
    )


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 3 4 ? _", regions=3), answer=answer)
