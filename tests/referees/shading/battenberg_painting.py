from tests.harness import Referee, Scatter, shadings


def rules(b, shaded):
    yield "count", b.line_counts(shaded)
    for at in b.vertices:
        dark = b.cells_at[at] & shaded
        yield "marks", (len(b.cells_at[at]) == 4 and len(dark) == 2 and b.apart(dark)) == (at in b.symbols)


REFEREE = Referee(
    rules, shadings, Scatter((3, 3), ":battenburg", (0, 2), on="inner-vertices", outside=". . 1 2")
)
