from itertools import chain

from tests.harness import Referee, distinct, divisions, draw
from tests.harness.boards import blank
from tests.harness.clues import PlainBoard


def rules(b, regions):
    held = [{b.texts[cell] for cell in region if cell in b.texts} for region in regions]
    yield "one number each", all(len(texts) == 1 for texts in held)
    yield "together", distinct(list(chain(*held)))
    yield "dots", all(regions.borders_at(at) > 2 for at in b.circles)
    yield "no other branches", all(regions.borders_at(at) < 3 for at in b.vertices - b.circles.keys())


def dotted(random):
    b = PlainBoard.of(blank(2, 4))
    regions = random.choice([found for found in divisions(b) if len(found) < 4])
    at = {
        vertex: "*"
        for vertex in sorted(b.vertices)
        if regions.borders_at(vertex) > 2 or random.random() < 0.03
    }
    for number, region in enumerate(regions, 1):
        at |= dict.fromkeys(
            random.choices(sorted(region), k=2), str(random.choice((number, number, number, 1)))
        )
    return draw(". . . .;. . . .", at=at)


REFEREE = Referee(
    rules,
    divisions,
    dotted,
    draw("1 . . .;. . . 1"),
    draw("1 . . 2;. . . .", at={(-0.5, 1.5): "*"}),
    draw("1 . . 2;. . . ."),
    draw("1 . . .;. . . .", at={(-0.5, 1.5): "*", (1.5, 1.5): "*"}),
)
