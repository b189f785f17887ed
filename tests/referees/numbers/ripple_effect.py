from tests.harness import Referee, Scatter, fillings, no_repeats


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "regions", no_repeats(digits, b.regions)
    reach = ((n, b.step(at, way, k + 1)) for at, n in digits.items() for way in b.forward for k in range(n))
    yield "apart", all(digits.get(cell) != n for n, cell in reach)


REFEREE = Referee(
    rules,
    lambda b: fillings({cell: range(1, len(b.region[cell]) + 1) for cell in b.cells}),
    Scatter((2, 3), "1 2 ? _", 1, regions=2),
)
