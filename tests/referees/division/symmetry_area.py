from tests.harness import Referee, Scatter, divisions, half_turn
from tests.referees.division import fillomino


def rules(b, regions):
    yield from fillomino.rules(b, regions)
    yield "half turn", all(map(half_turn, regions))


REFEREE = Referee(rules, divisions, Scatter((3, 3), "1 2 3 4 5 ? _", borders=(0, 1)), answer=fillomino.answer)
