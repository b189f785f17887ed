from itertools import pairwise, permutations, product

from tests.harness import Referee, draw, fillings


def rules(b, letters):
    yield "givens", b.givens_kept(letters)
    yield "equal letters apart", all(letters[x] != letters[y] for x in b.cells for y in b.around(x))

    def readings(region):
        chains = (
            cells for cells in permutations(region) if all(y in b.beside(x) for x, y in pairwise(cells))
        )
        return ["".join(map(letters.get, cells)) for cells in chains if b.shades.keys().isdisjoint(cells[1:])]

    yield "words", sorted(b.params["words"]) in map(sorted, product(*map(readings, b.regions)))


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.cells, "ABCD")),
    draw("% . .;. . _", regions="a a a;b b c", words=["ABC", "DC"]),
    draw(". . A . .", regions="a a a b b", words=["CBA", "AD"]),
    draw(". .;. %", words=["ABCD"]),
)
