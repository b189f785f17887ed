from itertools import combinations

from tests.harness import Referee, Scatter, components, distinct, draw, line_sets, lines, symbols


def rules(b, attempt):
    """An attempt is some lines, and the circles that are not at their ends."""
    drawn, middles = attempt
    circles = middles | drawn.ends
    yield "circles apart", b.apart(circles)
    yield "count", b.counts(lambda at: len(b.beside(at) & circles))
    yield "every white cell", drawn.visited == b.white
    for path in components(drawn.visited, drawn.joined):
        yield "three circles", len(path & drawn.ends) == 2 and len(path & middles) == 1
        yield "no line shared", all(distinct(cell[axis] for cell in path & circles) for axis in (0, 1))


def attempts(b):
    for drawn in line_sets(b, (1, 2), dict.fromkeys(b.shades, (0,)) | {max(b.white): (0, 1, 2)}):
        if len(drawn.ends) < 5:
            inner = sorted(drawn.visited - drawn.ends)
            counts = {0, len(drawn.ends) // 2}
            yield from ((drawn, frozenset(some)) for count in counts for some in combinations(inner, count))


REFEREE = Referee(
    rules,
    attempts,
    Scatter((3, 3), "# # #1 #2 _", (1, 2)),
    draw("# . . .;. . . .;. . . #"),
    draw("# . . #;. . . .;. . . ."),
    answer=lambda b, attempt: lines(attempt[0].edges) + symbols(attempt[1] | attempt[0].ends, "circle"),
)
