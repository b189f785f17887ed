from tests.harness import TETROMINOES, Referee, Scatter, divisions, shape
from tests.referees.division.voxas import added


def rules(b, regions):
    yield "unlike neighbours", all(shape(x) != shape(y) for x, y in regions.touching)
    yield (
        "letters",
        all(text == "?" or shape(regions.of[at]) == TETROMINOES[text] for at, text in b.texts.items()),
    )
    yield "given borders", b.borders <= regions.borders


REFEREE = Referee(
    rules, lambda b: divisions(b, [4]), Scatter((4, 4), "I L O S T ?", 1, borders=(0, 2)), answer=added
)
