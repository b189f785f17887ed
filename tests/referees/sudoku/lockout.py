from tests.referees.sudoku._boards import a_line, on_lines, referee


def rules(b, digits):
    lines = [(*sorted((line[0], line[-1])), line[1:-1]) for line in on_lines(b, digits, "lockout")]
    yield "ends apart", all(high - low >= b.height // 2 for low, high, _ in lines)
    yield "locked out", all(not low <= d <= high for low, high, inner in lines for d in inner)


REFEREE = referee(rules, a_line(3, 4, meaning="lockout"))
