from tests.harness import Referee, Scatter, divisions, draw, new_texts


def rules(b, regions):
    yield "size", b.counts(lambda at: len(regions.of[at]))
    yield "unlike neighbours", all(len(x) != len(y) for x, y in regions.touching)
    yield "given borders", b.borders <= regions.borders


def answer(b, regions):
    return new_texts(b, {cell: len(region) for cell, region in regions.of.items()})


REFEREE = Referee(
    rules,
    divisions,
    Scatter((3, 3), "1 2 3 4 4 5 ? _", borders=(0, 1)),
    draw(". . . .;. . . ."),  # large regions without a given are kept apart too
    draw("1 . 1;. . .;1 . 1"),  # and may outgrow every given
    answer=answer,
)
