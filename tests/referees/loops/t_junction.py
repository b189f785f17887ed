from tests.harness import SIDES, Referee, Scatter, components, distinct, fillings, heading, lines


def arms(b, gaps, cell):
    return {b.step(cell, way, 0.5) for way in SIDES if way != gaps[cell]}


def rules(b, gaps):
    """An attempt gives each white cell the side that its T leaves out."""
    pairs = [(x, y) for x, y in b.pairs if x in gaps and y in gaps]
    yield "arms meet", all((gaps[x] == heading(x, y)) == (gaps[y] == heading(y, x)) for x, y in pairs)
    yield "neighbours differ", all(gaps[x] != gaps[y] for x, y in pairs)
    yield (
        "connected",
        len(components(gaps, lambda x: [y for y in b.beside(x) if gaps.get(x) != heading(x, y)])) < 2,
    )
    meeting = {
        at: [gaps[x] for x in b.beside(at) if x in gaps and gaps[x] != heading(x, at)] for at in b.shades
    }
    yield "differ at a black cell", all(map(distinct, meeting.values()))
    yield "count", b.counts(lambda at: len(meeting[at]))


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(sorted(b.white), tuple(SIDES))),
    Scatter((2, 3), "# #1 #2", (1, 2)),
    answer=lambda b, gaps: lines({edge for cell in gaps for edge in arms(b, gaps, cell)}),
)
