from tests.harness import Referee, Scatter, alike, draw, fillings
from tests.referees.objects.hakoiri import SHAPES, answer, givens_kept


def rules(b, held):
    yield "givens", givens_kept(b, held)
    for region in b.regions:
        groups = {
            name: {cell for cell in region if held[cell] == name} for name in set(map(held.get, region))
        }
        yield "equal sizes", alike(map(len, groups.values()))
        for name, group in groups.items():
            yield "one group", b.connected(group)
            met = {
                b.region[other] for cell in group for other in b.beside(cell) - region if held[other] == name
            }
            yield "meets one", len(met) == 1


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.cells, SHAPES)),
    Scatter((2, 3), ":circle :triangle :square", 1, regions=(2, 4)),
    draw(":circle . . .;_ . . _", regions="a a a a;c b b d"),
    draw(":circle . . _;. . . .", regions="a a a c;b b b b"),
    answer=answer,
)
