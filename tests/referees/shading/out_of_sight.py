from tests.harness import Referee, Scatter, dynasty, shadings


def rules(b, shaded):
    yield from dynasty(b, shaded)
    white = {at: m for at, m in b.symbols.items() if at not in shaded}
    for at, arrow in white.items():
        ahead = b.ahead(at, arrow.direction) if arrow.direction else ()
        yield "out of sight", all(white[cell].color != arrow.color for cell in ahead if cell in white)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), ":arrow/right/red :arrow/down/red :arrow/left/blue :circle/red :circle/blue _", 5),
)
