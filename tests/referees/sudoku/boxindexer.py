from tests.referees.sudoku._boards import an_area, referee


def rules(b, digits):
    yield (
        "indexes",
        all(
            digits[box[digits[at] - 1]] == box.index(at) + 1
            for m in b.of_kind("cage")
            for at in m.cells
            for box in [sorted(b.region[at])]
        ),
    )


REFEREE = referee(rules, an_area("boxindexer"))
