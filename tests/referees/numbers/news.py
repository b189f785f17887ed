from itertools import chain, combinations, permutations, product

from tests.harness import Referee, distinct, draw

FURTHER = {
    "N": lambda x, y: x[0] < y[0],
    "S": lambda x, y: x[0] > y[0],
    "W": lambda x, y: x[1] < y[1],
    "E": lambda x, y: x[1] > y[1],
}


def rules(b, letters):
    yield "givens", all(letters.get(at) == text for at, text in b.texts.items())
    yield "crosses", b.symbols.keys().isdisjoint(letters)
    yield (
        "directions",
        all(FURTHER[letters[x]](x, y) for x, y in permutations(letters, 2) if y in b.region[x]),
    )
    yield "lines", all(distinct([letters[c] for c in line if c in letters]) for line in b.lines)


def two_each(b):
    options = (
        [
            tuple(zip(cells, two, strict=True))
            for cells in combinations(region, 2)
            for two in product("NEWS", repeat=2)
        ]
        for region in b.regions
    )
    return (dict(chain(*picks)) for picks in product(*options))


REFEREE = Referee(
    rules,
    two_each,
    draw("N . .;. . :cross", regions="a a b;a b b"),
    draw(regions="a a;b b"),
    draw(regions="a b;a b"),
)
