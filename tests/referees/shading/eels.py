from tests.harness import Referee, Scatter, draw, shadings


def rules(b, shaded):
    yield "clues stay white", shaded.isdisjoint([*b.texts, *b.symbols])
    for arrow in b.of_kind("symbol"):
        yield "arrows", (b.step(arrow.at, arrow.direction) in shaded) == (arrow.color == "black")
    yield (
        "length",
        all(len(b.group(at, b.cells - shaded)) == n for at, n in b.numbers.items() if at not in shaded),
    )
    for eel in (*b.groups(shaded), *b.groups(b.cells - shaded)):
        yield "four or more", len(eel) > 3
        yield (
            "paths",
            all(len(b.beside(at) & eel) < 3 for at in eel) and any(len(b.beside(at) & eel) < 2 for at in eel),
        )


REFEREE = Referee(
    rules,
    shadings,
    Scatter((2, 4), "4 5 ?", (0, 1)),
    draw("?,:arrow/right/black . . .;. . . ."),
    draw("?,:arrow/down/white . . .;. . . ."),
    draw("4 . . . .;. . . . ."),
)
