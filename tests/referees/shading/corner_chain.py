from tests.harness import Referee, Scatter, clues_stay_white, is_rectangle, shadings


def rules(b, shaded):
    white = b.cells - shaded
    yield from clues_stay_white(b, shaded)
    yield "size", all(len(b.group(at, white)) in (0, n) for at, n in b.numbers.items())
    yield "even rectangles", all(is_rectangle(area) == (len(area) % 2 == 0) for area in b.groups(white))
    yield "white connected at corners", b.connected(white, "around")


REFEREE = Referee(rules, shadings, Scatter((3, 3), "2 3 4 5 ? _"))
