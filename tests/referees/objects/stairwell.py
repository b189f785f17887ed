from tests.harness import Referee, Scatter, borders, draw, is_bar, placements, polyominoes, symbols


def rules(b, bars):
    circles = b.white - bars.covered
    yield "circles apart", b.apart(circles)
    yield "count", b.counts(lambda at: len(b.beside(at) & circles))
    yield "connected", b.connected(bars.covered)
    yield "not end to end", not any(is_bar(one | other) for one, other in bars.touching)
    yield "differ by one", all(abs(len(one) - len(other)) == 1 for one, other in bars.touching)


REFEREE = Referee(
    rules,
    lambda b: placements(b, filter(is_bar, polyominoes(b, range(2, 6), b.white))),
    Scatter((3, 3), "# #0 #1 #2 _", (1, 2)),
    draw(". . . . ."),
    answer=lambda b, bars: borders(bars.borders) + symbols(b.white - bars.covered, "circle"),
)
