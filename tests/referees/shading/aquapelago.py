from tests.harness import Referee, Scatter, dynasty, shades, shadings


def rules(b, shaded):
    yield "givens are shaded", shaded.issuperset(b.shades)
    yield from dynasty(b, shaded)
    yield "no white 2x2", b.no_2x2(b.cells - shaded)
    yield "size", b.counts(lambda at: len(b.group(at, shaded, "diagonal")))


REFEREE = Referee(
    rules, shadings, Scatter((3, 4), "# #1 #2 #3 #? _"), answer=lambda b, shaded: shades(shaded & b.white)
)
