from tests.harness import Referee, Scatter, latin_squares
from tests.referees.numbers.sutoreto import is_straight


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "regions", all(is_straight(map(digits.get, region)) for region in b.regions)


REFEREE = Referee(rules, latin_squares, Scatter((4, 4), "1 2 ?", 1, regions=(7, 9)))
