from tests.harness import SIDES, Referee, Scatter, fillings, symbols


def answer(b, arrows):
    return [
        m
        for at, way in arrows.items()
        if way and at not in b.symbols
        for m in symbols([at], "arrow", direction=way)
    ]


def winds(b, arrows):
    def blown(clue):
        return [
            cell for way in SIDES for cell in b.seen(clue, way, {at for at in arrows if arrows[at] == way})
        ]

    yield "from clues", arrows.keys() == {cell for clue in b.texts for cell in blown(clue)}
    yield "count", b.counts(lambda at: len(blown(at)))


REFEREE = Referee(
    winds,
    lambda b: fillings(dict.fromkeys(b.white.difference(b.texts), SIDES)),
    Scatter((2, 4), "1 2 3 ? ? ? # _", 4),
    answer=answer,
)
