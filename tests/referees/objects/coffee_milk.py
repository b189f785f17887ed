from collections import Counter

from tests.harness import Referee, Scatter, draw
from tests.referees.objects.shirokuro import answer, attempts, linked, uncrossed


def rules(b, links):
    yield "not white to black", all({b.circles[k[0]], b.circles[k[-1]]} != {"black", "white"} for k in links)
    yield "no crossing", uncrossed(links)
    for network in linked(b.circles, links):
        colors = Counter(map(b.circles.get, network))
        yield "one gray", colors["gray"] == 1
        yield "balance", colors["white"] == colors["black"]


REFEREE = Referee(
    rules,
    attempts,
    Scatter((3, 3), lambda r: r.choice(["oo**@", "oo**@@", "o*@@"])),
    draw("* @ .;@ . o;. o ."),
    draw("* @ . .;. . . .;@ . o .;* o . ."),
    answer=answer,
)
