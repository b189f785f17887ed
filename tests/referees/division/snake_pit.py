from tests.harness import Referee, Scatter, divisions, draw
from tests.referees.division import fillomino


def rules(b, regions):
    yield from fillomino.rules(b, regions)
    beside = {cell: b.beside(cell) & region for cell, region in regions.of.items()}
    yield (
        "snakes",
        all(
            sorted(len(beside[cell]) for cell in region) == [1, 1] + [2] * (len(region) - 2)
            for region in regions
        ),
    )
    yield "no touching", all(beside[x] & beside[y] for x in beside for y in b.diagonal(x) & regions.of[x])
    yield "ends", all(len(beside[at]) == 1 for at in b.circles)
    yield "gray", all(len(beside[at]) != 1 for at in b.shades)


REFEREE = Referee(
    rules,
    divisions,
    Scatter((3, 3), "2 3 4 ? o o % % _", borders=(0, 1)),
    draw("_ . .;. _ .;. . ."),
    answer=fillomino.answer,
)
