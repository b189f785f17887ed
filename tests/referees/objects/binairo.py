from itertools import combinations, groupby

from tests.harness import Referee, Scatter, distinct, draw, symbols, unions


def balanced(b, black):
    yield "givens", all((at in black) == (color == "black") for at, color in b.circles.items())
    yield "half", all(2 * len(black.intersection(line)) == len(line) for line in b.lines)
    yield (
        "no three",
        all(len(list(run)) < 3 for line in b.lines for _, run in groupby(line, black.__contains__)),
    )


def rules(b, black):
    yield from balanced(b, black)
    for name, parallel in ("rows differ", b.rows), ("columns differ", b.cols):
        yield name, distinct(tuple(cell in black for cell in line) for line in parallel)


def attempts(b):
    """Each row is half black, and the first two keep their givens."""
    rows = [list(combinations(row, len(row) // 2)) for row in b.rows]
    givens = {at: color == "black" for at, color in b.circles.items()}
    for r in 0, 1:
        rows[r] = [row for row in rows[r] if all((at in row) == givens[at] for at in givens if at[0] == r)]
    return unions(rows)


def answer(b, black):
    free = b.cells.difference(b.circles)
    return symbols(free & black, "circle", "black") + symbols(free - black, "circle", "white")


REFEREE = Referee(
    rules,
    attempts,
    Scatter((4, 4), "o *", 3),
    draw("* o * o;* o o *;. . . .;. . . .;. . . .;. . . ."),
    draw("* * o o * o;. . . . . .;. . . . . .;. . . . . ."),
    draw("* * * o o o;o o . . . *;. . . . . .;. . . . . ."),
    answer=answer,
)
