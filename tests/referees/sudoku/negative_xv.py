from tests.referees.sudoku._boards import referee, thinned, unmarked


def rules(b, digits):
    yield "neither sum", all(sum(pair) not in (5, 10) for pair in unmarked(b, digits))


SOLVED = "651342 342651 426513 513426 134265 265134"
REFEREE = referee(rules, boards=thinned(SOLVED, 2))
