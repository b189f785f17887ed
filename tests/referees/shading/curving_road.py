from tests.harness import Referee, Scatter, dynasty, shadings


def rules(b, shaded):
    white = b.cells - shaded
    yield "circles stay white", shaded.isdisjoint(b.circles)
    yield from dynasty(b, shaded)
    for at in white & b.circles.keys():
        yield "two bends", all(b.view(bend, white) & b.circles.keys() <= {at} for bend in b.view(at, white))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "o o o _", (2, 3)))
