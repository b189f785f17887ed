from tests.harness import Referee, draw, fillings
from tests.referees.numbers.sutoreto import is_straight


def length(b, edge):
    ways = ("left", "right") if edge[0] % 1 else ("up", "down")
    return 1 + sum(next(n for n in range(9) if b.step(edge, way, n + 1) not in b.borders) for way in ways)


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "regions", all(is_straight(map(digits.get, region)) for region in b.regions)
    parted = ((x, y) for x, y in b.pairs if b.edge(x, y) in b.borders)
    yield "borders", all(abs(digits[x] - digits[y]) == length(b, b.edge(x, y)) for x, y in parted)


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.cells, range(1, 8))),
    draw("2 .;. .", regions="a a;b b"),
    draw("2 .;. .", at={(0, 0.5): "|"}),
    draw(". 3;. .", regions="a b;a a"),
    draw("1 . . ?", regions="a a b b"),
    draw("1 .;. .", regions="a b;c d"),
)
