from tests.referees.sudoku._boards import DOORS, from_outside, numbers, referee, some


def filling(line):
    first, last = sorted((line.index(1), line.index(len(line))))
    return sum(line[first + 1 : last])


def rules(b, digits):
    yield "the filling", all(clue == filling(line) for clue, line in from_outside(b, digits, None))


REFEREE = referee(rules, some(DOORS, *numbers((0, 2, 3, 4, 5), None)))
