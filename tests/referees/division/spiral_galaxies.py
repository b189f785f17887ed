from tests.harness import Referee, Scatter, divisions


def one_circle_each(b, regions):
    under = [{regions.of[cell] for cell in b.cells_at[at]} for at in b.symbols]
    yield "a circle each", len(set().union(*under)) == len(regions)
    yield "no second circle", len(set().union(*under)) == sum(map(len, under))
    yield "whole circles", all(len(held) == 1 for held in under)


def rules(b, regions):
    for name, kept in one_circle_each(b, regions):
        yield name if name == "a circle each" else "half turn", kept
    for y, x in b.symbols:
        region = regions.of[min(b.cells_at[y, x])]
        yield "half turn", all((2 * y - r, 2 * x - c) in region for r, c in region)


REFEREE = Referee(rules, divisions, Scatter((3, 3), "o", 3, on="cells inner-edges inner-vertices"))
