from tests.harness import Referee, Scatter, shadings, symbols


def rules(b, circles):
    yield "givens", all((at in circles) == (m.shape == "circle") for at, m in b.symbols.items())
    yield "connected", b.connected(circles)
    yield "no four", all(len(b.seen(cell, way, circles)) < 3 for cell in circles for way in b.forward)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 4), ":circle :circle :cross _", 5),
    answer=lambda b, a: symbols(a - b.circles.keys(), "circle"),
)
