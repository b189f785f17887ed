from tests.harness import Referee, Scatter, mark, random_path, shadings


def rules(b, shaded):
    tubes = [m.points for m in b.of_kind("path")]
    yield "count", b.line_counts(shaded)
    yield "in the tubes", not shaded.difference(*tubes)
    yield "from the bulb", all(shaded.issuperset(tube[: len(shaded.intersection(tube))]) for tube in tubes)


def tubes(random, grid):
    return [mark("path", points=random_path(random, grid, 4), style="thermometer") for _ in range(2)]


REFEREE = Referee(rules, shadings, Scatter((3, 3), outside=". . . 1 2", extra=tubes))
