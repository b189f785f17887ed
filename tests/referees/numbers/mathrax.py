from tests.harness import Referee, draw, latin_squares


def holds(clue, x, y):
    if clue in "EO":
        return x % 2 == y % 2 == "EO".index(clue)
    n = int(clue[:-1])
    return {"+": x + y == n, "-": abs(x - y) == n, "x": x * y == n, "/": n * min(x, y) == max(x, y)}[clue[-1]]


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    for at, clue in b.texts.items():
        if at not in b.cells:
            one, two, three, four = map(digits.get, sorted(b.cells_at[at]))
            yield clue[-1], holds(clue, one, four) and holds(clue, two, three)


FOUR = ". . . .;. . . .;. . . .;. . . "
REFEREE = Referee(
    rules,
    latin_squares,
    draw(FOUR + "1", at={(0.5, 0.5): "5+", (1.5, 2.5): "1-"}),
    draw(FOUR + ".", at={(0.5, 1.5): "4x", (2.5, 0.5): "'2/'"}),
    draw(FOUR + ".", at={(0.5, 0.5): "E", (0.5, 2.5): "O"}),
    draw(FOUR + ".", at={(0.5, 0.5): "E", (1.5, 1.5): "1-"}),
    draw(FOUR + ".", at={(0.5, 0.5): "O"}),
)
