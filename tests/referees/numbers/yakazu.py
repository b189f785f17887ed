from tests.harness import OPPOSITE, Referee, Scatter, fillings


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    rays = [[at, *b.ray(at, way)] for at in b.cells for way in b.forward if not b.ray(at, OPPOSITE[way])]
    counted = (run for run in rays if len(run) > 1 or not b.beside(run[0]))
    yield "1 to N", all(sorted(map(digits.get, run)) == list(range(1, len(run) + 1)) for run in counted)


REFEREE = Referee(
    rules, lambda b: fillings(dict.fromkeys(b.cells, (1, 2, 3))), Scatter((2, 3), "1 2 _ _", (1, 3))
)
