from tests.harness import Referee, Scatter, divisions, is_rectangle, one_clue_each


def rules(b, regions):
    yield from one_clue_each(regions, b.texts)
    yield "counts", b.counts(lambda at: len(regions.of[at].intersection(b.circles)))
    yield (
        "families",
        all(regions.of[x] == regions.of[y] for x, y in b.pairs if x in b.circles and y in b.circles),
    )


REFEREE = Referee(rules, lambda b: divisions(b, keep=is_rectangle), Scatter((3, 3), "* * * *1 0 1 2 ? ?", 5))
