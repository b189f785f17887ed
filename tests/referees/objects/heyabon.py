from tests.harness import Referee, Scatter, slides


def turned(cells, region):
    rows, cols = zip(*region, strict=True)
    return {(min(rows) + max(rows) - r, min(cols) + max(cols) - c) for r, c in cells}


def rules(b, moves):
    yield "distance", b.counts(moves.steps.get)
    yield "every region", all(region & moves.final for region in b.regions)
    yield (
        "symmetry",
        all(turned(region & moves.final, region) == region & moves.final for region in b.regions),
    )


REFEREE = Referee(rules, lambda b: slides(b, b.texts), Scatter((3, 4), "? ? ? 0 1 2 _", (3, 4), regions=2))
