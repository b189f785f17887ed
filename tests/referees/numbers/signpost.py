from itertools import pairwise

from tests.harness import Referee, draw
from tests.referees.numbers.numbrix import orders


def rules(b, numbers):
    yield "givens", b.givens_kept(numbers)
    order = sorted(numbers, key=numbers.get)
    yield "arrows", all(x in b.symbols and y in b.ray(x, b.symbols[x].direction) for x, y in pairwise(order))


REFEREE = Referee(
    rules,
    orders,
    draw(":arrow> :arrow> :arrowv;:arrow^ . :arrow<"),
    draw(":arrow> :arrow> :arrow< :arrow> ."),
    draw("2,:arrow> :arrow> :arrow< :arrow> ."),
    draw("1,:arrow> :arrow/down-left :arrow<;:arrow> :arrow/up-right ."),
    draw(":arrow> 1,:arrow> :arrow< :arrow< ."),
    draw(":arrow> :arrow> 1,:arrow< ."),
    draw("1,:arrow> :arrow> :arrow< ."),
)
