from tests.harness import (
    Referee,
    Scatter,
    fits_any_order,
    run_lengths,
    shadings,
    wall,
    white_reaches_the_edge,
)


def rules(b, shaded):
    yield "runs", all(fits_any_order(clue.texts, run_lengths(clue.cells, shaded)) for clue in b.outside)
    yield from wall(b, shaded)
    yield from white_reaches_the_edge(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), outside=". . . . . . . 0 2 3 ? 1,1 2,1 ?,1"))
