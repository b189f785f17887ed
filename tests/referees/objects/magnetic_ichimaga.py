from tests.harness import Referee, distinct, draw
from tests.referees.objects import ichimaga


def rules(b, drawn):
    yield from ichimaga.rules(b, drawn)
    yield "unlike", all(distinct(map(b.numbers.get, (line[0], line[-1]))) for line in ichimaga.arms(b, drawn))


REFEREE = Referee(rules, ichimaga.attempts, *ichimaga.BOARDS, draw("? ? .;? . ?;. ? ."))
