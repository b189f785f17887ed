from tests.referees.sudoku._boards import VERTICES, across, numbers, referee, some


def results(x, y):
    parity = {0: "E", 2: "O"}.get(x % 2 + y % 2)
    return {f"{x + y}+", f"{abs(x - y)}-", f"{x * y}x", f"{max(x, y) / min(x, y):g}/", parity}


def rules(b, digits):
    yield (
        "both pairs",
        all(
            m.text in results(d[0], d[3]) & results(d[1], d[2])
            for m in b.of_kind("text")
            if m.at in VERTICES
            for d in [across(b, digits, m.at)]
        ),
    )


REFEREE = referee(rules, some(VERTICES, *numbers(("5+", "1-", "2-", "4x", "2/", "E", "O"), None), most=1))
