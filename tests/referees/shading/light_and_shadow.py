from tests.harness import Referee, Scatter, islands, shades, shadings


def rules(b, shaded):
    yield "clues keep their colour", all((at in shaded) == (at in b.shades) for at in b.texts)
    yield from islands(b, shaded)
    yield from islands(b, b.cells - shaded)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), "3 4 ? ? #2 #5 #? #? _", (2, 4)),
    answer=lambda b, shaded: shades(shaded & b.white),
)
