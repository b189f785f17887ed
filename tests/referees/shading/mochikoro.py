from tests.harness import Referee, Scatter, clues_stay_white, numbered_rectangles, shadings


def rules(b, shaded):
    white = b.cells - shaded
    yield from clues_stay_white(b, shaded)
    yield "no 2x2", b.no_2x2(shaded)
    yield from numbered_rectangles(b, white)
    yield "white connected at corners", b.connected(white, "around")


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 4 ? ? _"))
