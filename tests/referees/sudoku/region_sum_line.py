from itertools import groupby

from tests.referees.sudoku._boards import a_line, referee


def sums(b, digits, cells):
    if cells[0] == cells[-1]:
        cuts = [n for n in range(1, len(cells)) if b.region[cells[n]] != b.region[cells[n - 1]]]
        cells = cells[cuts[0] :] + cells[1 : cuts[0]] if cuts else cells
    return {sum(digits[at] for at in piece) for _, piece in groupby(cells, b.region.get)}


def rules(b, digits):
    yield "one sum", all(len(sums(b, digits, m.points)) == 1 for m in b.of_kind("path"))


REFEREE = referee(rules, a_line(3, 5, closed=True, meaning="regionsumline"))
