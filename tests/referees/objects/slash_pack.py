from collections import Counter

from tests.harness import Referee, Scatter, components, distinct, fillings
from tests.referees.objects.kin_kon_kan import answer


def rules(b, slopes):
    ends = Counter(
        (r + side / 2, c + side * slope / 2) for (r, c), slope in slopes.items() for side in (-1, 1)
    )
    yield "no loose end", all(count > 1 or len(b.cells_at[vertex]) < 4 for vertex, count in ends.items())

    def side_of(cell, edge):
        return cell in slopes and edge[0] - cell[0] > (edge[1] - cell[1]) * slopes[cell]

    def open_to(edge):
        return [
            e for cell in b.cells_at[edge] for e in b.sides[cell] if side_of(cell, e) == side_of(cell, edge)
        ]

    for area in components(b.edges, open_to):
        inside = [at for at in b.texts if b.sides[at] <= area]
        yield "no repeat", distinct(map(b.numbers.get, inside))
        yield "as many as there are numbers", len(inside) == len(set(b.numbers.values()))


def attempts(b):
    for slopes in fillings(dict.fromkeys(b.cells.difference(b.texts), (0, 1, -1))):
        yield {cell: slope for cell, slope in slopes.items() if slope}


REFEREE = Referee(
    rules, attempts, Scatter((3, 3), lambda r: r.choice(["1122", "112?", "111", "12??"])), answer=answer
)
