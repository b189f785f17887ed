from tests.harness import Referee, Scatter, draw
from tests.referees.objects.four_winds import answer
from tests.referees.objects.toichika import facing, partner


def paired(b, arrows, cells):
    partners = {cell: partner(b, arrows, cell, cells) for cell in arrows}
    yield "paired", all(partners.values())
    yield "a gap", not any(other in b.beside(cell) for cell, other in partners.items())


def rules(b, arrows):
    empty = b.white.difference(arrows)
    yield "every cell", empty == {cell for at, way in arrows.items() for cell in b.seen(at, way, empty)}
    yield "givens", all(arrows.get(at) == m.direction for at, m in b.symbols.items())
    yield from paired(b, arrows, b.white)


REFEREE = Referee(
    rules,
    lambda b: facing(b, b.white, 4 if len(b.white) < 9 else 3),
    Scatter((2, 4), "# :arrow> :arrow< _", 1),
    draw(". . .;. . .;. . :arrow<"),
    draw(". . # . ."),
    answer=answer,
)
