from itertools import combinations_with_replacement, product

from tests.harness import Referee, Scatter, divisions


def rules(b, dominoes):
    unknown = sorted(b.cells - b.numbers.keys())
    faces = (
        b.numbers | dict(zip(unknown, guess, strict=True)) for guess in product(range(3), repeat=len(unknown))
    )
    sets = (sorted(tuple(sorted(map(face.get, domino))) for domino in dominoes) for face in faces)
    yield "each domino once", list(combinations_with_replacement(range(3), 2)) in sets


def tokens(random):
    return [random.choice(face * 5 + "?") for face in "012" * 4]


REFEREE = Referee(rules, lambda b: divisions(b, [2]), Scatter((3, 4), tokens))
