from collections import Counter

from tests.harness import SIDES, Referee, Scatter, shape
from tests.referees.objects.regional_polyominoes import BANKS, answer, apart, attempts, bank


def nearest(b, at, covered):
    """The distance in each direction in which a covered cell is closest."""
    seen = {
        way: n for way in SIDES for n in range(b.height + b.width, 0, -1) if b.step(at, way, n) in covered
    }
    return {way: distance for way, distance in seen.items() if distance == min(seen.values())}


def placed(b, pieces):
    yield "clues are clear", pieces.covered.isdisjoint([*b.symbols, *b.texts])
    yield "bank", Counter(map(shape, pieces)) <= bank(b)
    yield "apart", apart(b, pieces)


def rules(b, pieces):
    yield from placed(b, pieces)
    for at in b.symbols:
        yield "arrows", nearest(b, at, pieces.covered).keys() == {m.direction for m in b.marks if m.at == at}


CLUES = ":arrow> :arrowv :arrow<,:arrow^ :arrow<,:arrow> ? _"
REFEREE = Referee(rules, attempts, Scatter((3, 4), CLUES, (1, 2), params=BANKS), answer=answer)
