from collections import Counter
from itertools import combinations

from tests.harness import Referee, Scatter, copies, distinct, drawn, placements, shades, shape


def bank(b):
    return Counter(shape(drawn(*rows)) for rows in b.params["shapes"])


def attempts(b):
    return [pieces for pieces in placements(b, copies(b, *bank(b))) if len(pieces) <= bank(b).total() + 1]


def answer(b, pieces):
    return shades(pieces.covered)


def apart(b, pieces):
    return not any(b.touch(*two, "around") for two in combinations(pieces, 2))


def rules(b, pieces):
    yield "bank", Counter(map(shape, pieces)) == bank(b)
    yield "crosses", not any(m.shape == "cross" and m.at in pieces.covered for m in b.marks)
    yield "apart", apart(b, pieces)
    yield "in one region", all(piece <= b.region[min(piece)] for piece in pieces)
    yield "alone there", distinct(b.region[min(piece)] for piece in pieces)


BANKS = [{"shapes": [["##", "#."], ["##"]]}, {"shapes": [["##"], ["#", "#"]]}]
REFEREE = Referee(
    rules, attempts, Scatter((3, 4), ":cross _", 1, regions=(2, 3), params=BANKS), answer=answer
)
