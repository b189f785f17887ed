from tests.harness import STEPS, Referee, Scatter, draw, shadings, symbols


def rules(b, circles):
    yield "givens", all((at in circles) == (mark.shape == "circle") for at, mark in b.symbols.items())
    fours = ([b.step(at, way, n) for n in range(4)] for at in b.cells for way in STEPS)
    yield "no four", all(len(circles.intersection(four)) % 4 for four in fours if b.cells.issuperset(four))


def answer(b, circles):
    free = b.cells.difference(b.symbols)
    return symbols(free & circles, "circle") + symbols(free - circles, "cross")


REFEREE = Referee(
    rules,
    shadings,
    Scatter((1, 6), "o :cross _"),
    draw("o _ _ .;_ . . _;_ o :cross _;. _ _ ."),
    draw(". _ _ .;. . _ _;. _ . _;. _ _ ."),
    answer=answer,
)
