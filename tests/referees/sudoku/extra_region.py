from tests.harness import distinct
from tests.referees.sudoku._boards import an_area, in_areas, referee


def rules(b, digits):
    yield "no repeats", all(map(distinct, in_areas(b, digits, "extraregion")))


REFEREE = referee(rules, an_area("extraregion"))
