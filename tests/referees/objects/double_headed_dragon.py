from tests.harness import SIDES, Referee, Scatter, fillings, shadings
from tests.referees.objects.four_winds import answer


def sight(b, placed, cell):
    return {way: len(b.seen(cell, way, b.cells.difference(placed))) for way in SIDES}


def rules(b, arrows):
    yield "givens", all(arrows.get(at) == m.direction for at, m in b.symbols.items())
    yield "in twos", all(len(b.beside(cell) & arrows.keys()) == 1 for cell in arrows)
    for cell, way in arrows.items():
        seen = sight(b, arrows, cell)
        yield "longest", all(seen[way] > seen[other] for other in SIDES if other != way)


def attempts(b):
    """Each arrow points one of its longest ways."""
    for placed in (cells for cells in shadings(b) if all(len(group) < 3 for group in b.groups(cells))):
        sights = {cell: sight(b, placed, cell) for cell in placed}
        if len(placed) < 3 or all(len(group) == 2 for group in b.groups(placed)):
            yield from fillings(
                {at: [w for w in seen if seen[w] == max(seen.values())] for at, seen in sights.items()}
            )


REFEREE = Referee(rules, attempts, Scatter((3, 4), ":arrow> :arrowv :arrow< _", 1), answer=answer)
