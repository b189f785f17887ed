from tests.harness import Referee, Scatter, divisions
from tests.referees.division.voxas import added


def mirrored(edge, cells):
    return {(2 * edge[0] - r, c) if edge[0] % 1 else (r, 2 * edge[1] - c) for r, c in cells}


def rules(b, regions):
    yield "given borders", b.borders <= regions.borders
    yield "areas", b.counts(lambda at: len(regions.of[at]))
    yield "one number", all(len(region.intersection(b.texts)) < 2 for region in regions)
    sides = {edge: [regions.of[cell] for cell in b.cells_at[edge]] for edge in b.borders}
    yield "mirrors", all(mirrored(edge, x) == y for edge, (x, y) in sides.items())


REFEREE = Referee(rules, divisions, Scatter((2, 4), "1 2 3 ? ?", 2, borders=1), answer=added)
