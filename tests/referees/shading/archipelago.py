from tests.harness import Referee, Scatter, givens_shaded, shades, shadings


def rules(b, shaded):
    yield from givens_shaded(b, shaded)
    yield "size", b.counts(lambda at: len(b.group(at, shaded)))
    for cluster in b.groups(shaded, "around"):
        sizes = sorted(map(len, b.groups(cluster)))
        yield "two or more", len(sizes) > 1
        yield "one of each", sizes == list(range(1, len(sizes) + 1))


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), "# #1 #2 #3 _", (1, 2)),
    answer=lambda b, shaded: shades(shaded & b.white),
)
