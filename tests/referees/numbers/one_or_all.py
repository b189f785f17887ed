from tests.harness import Referee, Scatter, fillings


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "across borders", all(digits[x] != digits[y] for x, y in b.across)
    yield "one or all", all(len({digits[at] for at in region}) in (1, len(region)) for region in b.regions)


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.cells, (1, 2, 3))),
    Scatter((2, 3), "1 2 3", 1, regions=(2, 3), params={"max": 3}),
)
