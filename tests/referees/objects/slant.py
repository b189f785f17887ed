from tests.harness import Referee, Scatter, shadings, symbols


def diagonals(b, falling):
    """The ends of each cell's diagonal: from its top left corner if it is one of the falling."""
    corners = {cell: sorted(b.corners[cell]) for cell in b.order}
    return {cell: set(four[::3] if cell in falling else four[1:3]) for cell, four in corners.items()}


def on_a_loop(drawn, cell):
    others = [ends for at, ends in drawn.items() if at != cell]
    reached = {min(drawn[cell])}
    while more := set().union(*(ends for ends in others if ends & reached)) - reached:
        reached |= more
    return drawn[cell] <= reached


def counted(b, drawn):
    return b.counts(lambda at: sum(at in ends for ends in drawn.values()))


def rules(b, falling):
    drawn = diagonals(b, falling)
    yield "count", counted(b, drawn)
    yield "no loop", not any(on_a_loop(drawn, cell) for cell in falling)


def mirrors(falling, rising):
    return symbols(falling, "diagonal", direction="up-left") + symbols(
        rising, "diagonal", direction="up-right"
    )


def answer(b, falling):
    return mirrors(falling, b.cells - falling)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 2 3 ?", 3, on="vertices"), answer=answer)
