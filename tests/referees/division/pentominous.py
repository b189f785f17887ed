from tests.harness import PENTOMINOES, Referee, Scatter, divisions, shape


def rules(b, regions):
    yield "unlike neighbours", all(shape(x) != shape(y) for x, y in regions.touching)
    yield (
        "letters",
        all(text == "?" or shape(regions.of[at]) == PENTOMINOES[text] for at, text in b.texts.items()),
    )
    yield "given borders", b.borders <= regions.borders


REFEREE = Referee(
    rules, lambda b: divisions(b, [5]), Scatter((3, 5), "F L N P T U V W Y ?", 1, borders=(0, 2))
)
