from tests.harness import Referee, Scatter, divisions, is_bar, one_clue_each
from tests.referees.division.tatamibari import no_four_corners


def rules(b, regions):
    yield from one_clue_each(regions, b.texts)
    yield "lies", all(len(regions.of[at]) != n for at, n in b.numbers.items())
    yield from no_four_corners(b, regions)


REFEREE = Referee(rules, lambda b: divisions(b, keep=is_bar), Scatter((3, 3), "1 2 3 ?", (3, 5)))
