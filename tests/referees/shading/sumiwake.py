from tests.harness import Referee, Scatter, dynasty, shadings, two_borders


def rules(b, shaded):
    yield from dynasty(b, shaded)
    yield "circles", all(b.tally(shaded, b.cells_at[at]) == 1 + (c == "black") for at, c in b.circles.items())
    yield from two_borders(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "o o *", (1, 2), on="vertices", regions=(2, 4)))
