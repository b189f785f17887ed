from tests.harness import Referee, Scatter, mark, shadings
from tests.referees.objects.slant import answer, counted, diagonals, on_a_loop


def rules(b, falling):
    drawn = diagonals(b, falling)
    yield "count", counted(b, drawn)
    yield "on a loop", all(on_a_loop(drawn, at) for at, text in b.texts.items() if text == "輪")
    yield "on no loop", not any(on_a_loop(drawn, at) for at, text in b.texts.items() if text == "切")


def words(random, grid):
    cells = random.sample(grid.order, 2)
    return [
        mark("text", at=cell, text=text)
        for cell, text in zip(cells, random.choices("輪切切", k=2), strict=True)
    ]


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 ?", on="vertices", extra=words), answer=answer)
