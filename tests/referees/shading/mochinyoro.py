from tests.harness import Referee, Scatter, is_rectangle, shadings
from tests.referees.shading import mochikoro


def rules(b, shaded):
    yield from mochikoro.rules(b, shaded)
    yield "no shaded rectangle", not any(map(is_rectangle, b.groups(shaded)))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 4 ? ? _", (1, 2)))
