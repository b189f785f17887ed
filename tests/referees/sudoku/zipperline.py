from tests.referees.sudoku._boards import a_line, on_lines, referee


def zips(line):
    sums = {line[n] + line[-1 - n] for n in range(len(line) // 2)}
    return sums == {line[len(line) // 2]} if len(line) % 2 else len(sums) == 1


def rules(b, digits):
    yield "one sum", all(zips(line) for line in on_lines(b, digits, "zipperline"))


REFEREE = referee(rules, a_line(3, 5, meaning="zipperline"))
