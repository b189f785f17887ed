from tests.harness import Referee, Scatter, clues_stay_white, shadings, whole_regions


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from whole_regions(b, shaded)
    yield "no 2x2", b.no_2x2(shaded)
    for area in b.groups(b.cells - shaded):
        sizes = sorted(len(region) for region in b.regions if region & area)
        yield "one of each", sizes == list(range(1, len(sizes) + 1))
        yield "number", all(n == len(sizes) for at, n in b.numbers.items() if at in area)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 ?", (0, 1), regions=(7, 9)))
