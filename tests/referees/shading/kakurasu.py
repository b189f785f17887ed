from tests.harness import Referee, Scatter, shadings


def rules(b, shaded):
    for clue in b.outside:
        axis = clue.side in ("left", "right")
        yield "sum", sum(cell[axis] + 1 for cell in shaded.intersection(clue.cells)) == clue.number


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), outside=". . 1 3 4"),
    Scatter((3, 3), outside=". . 1 3 4", sides="bottom right"),
)
