from itertools import product

from tests.harness import Referee, Scatter, draw, fits, is_given, latin_squares, lines, loops, new_texts


def rules(b, attempt):
    loop, digits = attempt
    yield "givens", b.givens_kept(digits)
    yield "one loop", loop.one_loop
    for clue in b.outside:
        along = sorted(sorted(run) for run in loop.segments if set(run) <= set(clue.cells))
        yield "sums", fits(clue.texts, [sum(map(digits.get, run)) for run in along])


def attempts(b):
    """On the larger board, only the grids that keep the givens."""
    givens = {m.at: int(m.text) for m in b.of_kind("text") if m.at in b.cells and is_given(m)}
    return product(loops(b), latin_squares(b, givens=givens if b.height > 3 else None))


REFEREE = Referee(
    rules,
    attempts,
    Scatter((3, 3), "1 2 3", 1, outside=". . . . . 0 3 4 5 6", sides="top right"),
    draw("1 2 3 4;2 1 4 3;3 4 1 2;4 3 2 1", left="3,7 . . .", bottom=". . . 7,3"),
    draw("1 2 3 4;2 1 4 3;3 4 1 2;4 3 2 1", right="3,7 . . ."),
    answer=lambda b, attempt: lines(attempt[0].edges) + new_texts(b, attempt[1]),
)
