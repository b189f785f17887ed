from tests.harness import Referee, Scatter, draw, line_sets, lines, new_texts


def rules(b, bridges):
    digits = counted(b, bridges)
    yield "givens", b.givens_kept(digits)
    yield "no touching", all(digits[x] != digits[y] for x, y in b.pairs)
    yield "one network", len(bridges.networks) <= 1


def counted(b, bridges):
    return {cell: bridges.degree(cell) for cell in b.cells}


REFEREE = Referee(
    rules,
    lambda b: line_sets(b, range(7)),
    Scatter((2, 3), "0 1 2 3 ? _", 1),
    draw(". . . . . . ."),
    answer=lambda b, bridges: new_texts(b, counted(b, bridges)) + lines(bridges.edges),
)
