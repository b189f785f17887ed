from tests.harness import BOXES_4, Scatter, mark, random_path
from tests.referees.sudoku._boards import a_line, referee


def rules(b, digits):
    pills = {at: m.cells for m in b.of_kind("cage") for at in m.cells}
    sums = [(m.points, pills.get(m.points[0], m.points[:1])) for m in b.of_kind("path")]
    yield (
        "sums",
        all(
            str(sum(digits[at] for at in line if at not in pill)) == "".join(str(digits[at]) for at in pill)
            for line, pill in sums
        ),
    )


def a_pill(random, grid):
    shaft = random_path(random, grid, 6, "around")
    row, col = shaft[0]
    pill = mark("cage", cells=((row, col // 2 * 2), (row, col // 2 * 2 + 1)), meaning="arrow")
    return [pill, mark("path", points=shaft, style="arrow")]


REFEREE = referee(
    rules,
    boards=[
        Scatter((4, 4), "1 2 3 4", 1, base=BOXES_4, extra=extra) for extra in (a_line(style="arrow"), a_pill)
    ],
)
