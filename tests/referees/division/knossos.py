from tests.harness import Referee, Scatter, divisions, draw, one_clue_each


def rules(b, regions):
    yield from one_clue_each(regions, b.texts)
    yield (
        "perimeters",
        b.counts(lambda at: sum(4 - len(b.beside(cell) & regions.of[at]) for cell in regions.of[at])),
    )


REFEREE = Referee(rules, divisions, Scatter((3, 3), "4 6 8 10 12 7 ? _", 2), draw("16 . .;. 4 .;. . ."))
