from tests.referees.sudoku._boards import referee, thinned, unmarked


def rules(b, digits):
    yield "neither", all(high not in (low + 1, 2 * low) for low, high in unmarked(b, digits))


SOLVED = "815946273 649372815 273518649 527183964 964725381 381469527 738694152 152837496 496251738"
REFEREE = referee(rules, boards=thinned(SOLVED, 2))
