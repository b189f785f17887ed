from tests.harness import Referee, Scatter, one_clue_each, shadings


def rules(b, shaded):
    yield "dots are shaded", shaded.issuperset(b.circles)
    yield "count", b.line_counts(shaded)
    yield "three cells", all(len(group) == 3 for group in b.groups(shaded))
    yield from one_clue_each(b.groups(shaded), b.circles)
    yield "heads", all(len(b.beside(at) & shaded) < 2 for at in b.circles)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "o o o _", (1, 3), outside=". . . . . . 1 2"))
