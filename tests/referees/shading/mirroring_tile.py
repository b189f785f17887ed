from tests.harness import Referee, Scatter, givens_shaded, meeting_groups, shades, shadings, shape


def rules(b, shaded):
    yield from givens_shaded(b, shaded)
    yield "size", b.counts(lambda at: len(b.group(at, shaded)))
    matched = {group for x, y in meeting_groups(b, shaded) if shape(x) == shape(y) for group in (x, y)}
    yield "meets its like", matched == set(b.groups(shaded))


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), "# #1 #2 #3 _", (1, 2)),
    answer=lambda b, shaded: shades(shaded & b.white),
)
