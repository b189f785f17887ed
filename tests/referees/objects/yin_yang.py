from tests.harness import Referee, Scatter, shadings, symbols, wall


def rules(b, black):
    white = b.cells - black
    yield "circles", all((at in black) == (color == "black") for at, color in b.circles.items())
    yield "no white 2x2", b.no_2x2(white)
    yield from wall(b, black)
    yield "white connected", b.connected(white)


def answer(b, black):
    empty = b.cells.difference(b.circles)
    return symbols(empty & black, "circle", "black") + symbols(empty - black, "circle", "white")


REFEREE = Referee(rules, shadings, Scatter((3, 4), "o * o * _"), answer=answer)
