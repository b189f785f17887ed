from tests.referees.sudoku._boards import referee, thinned, unmarked


def rules(b, digits):
    yield "not consecutive", all(high - low != 1 for low, high in unmarked(b, digits))


REFEREE = referee(rules, boards=thinned("135246 462513 246351 513624 351462 624135", 3))
