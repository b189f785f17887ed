from tests.referees.sudoku._boards import referee, thinned, unmarked


def rules(b, digits):
    yield "no doubles", all(high != 2 * low for low, high in unmarked(b, digits))


SOLVED = "164325 523164 231546 645231 452613 316452"
REFEREE = referee(rules, boards=thinned(SOLVED, 2))
