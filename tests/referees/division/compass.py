from tests.harness import Referee, Scatter, divisions, one_clue_each


def rules(b, regions):
    yield from one_clue_each(regions, b.symbols)
    beyond = {
        "up": lambda x, y: y[0] < x[0],
        "down": lambda x, y: y[0] > x[0],
        "left": lambda x, y: y[1] < x[1],
        "right": lambda x, y: y[1] > x[1],
    }
    yield "counts", all(n == sum(beyond[way](at, cell) for cell in regions.of[at]) for at, way, n in b.arrows)


REFEREE = Referee(
    rules, divisions, Scatter((3, 3), ":cross :cross,1^ :cross,0<,2v :cross,3> :cross,?^,1< _", (2, 3))
)
