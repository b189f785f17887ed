from tests.harness import Referee, Scatter, is_square, out_of_sight, shadings


def rules(b, shaded):
    yield "count", b.counts(lambda at: len((b.beside(at) | {at}) & shaded))
    yield "squares", all(map(is_square, b.groups(shaded)))
    yield from out_of_sight(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 3 ? _"))
