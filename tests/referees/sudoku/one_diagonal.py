from tests.harness import distinct, mark
from tests.referees.sudoku._boards import diagonals, referee


def a_diagonal(random, grid):
    ends = random.choice([((-0.5, -0.5), (3.5, 3.5)), ((3.5, -0.5), (-0.5, 3.5))])
    return [mark("path", points=ends, meaning="diagonal")]


def rules(b, digits):
    yield "the diagonal", all(distinct(diagonals(b, digits)[m.points[0][0] > 0]) for m in b.of_kind("path"))


REFEREE = referee(rules, a_diagonal)
