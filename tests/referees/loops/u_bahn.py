from tests.harness import Referee, Scatter, draw, mark, networks


def rules(b, lines):
    yield "connected", len(lines.networks) == 1
    kinds = [
        lines.turns,
        lines.straights,
        {at for at in lines.visited if lines.degree(at) == 3},
        lines.crossings,
    ]
    for clue in b.of_kind("text"):
        row, col = map(int, clue.at)
        cells, depth = (b.cols[col], -row) if row < 0 else (b.rows[row], -col)
        yield "count", clue.text in ("?", str(len(kinds[depth - 1].intersection(cells))))


def counts(random, grid):
    places = [at for depth in range(-4, 0) for line in range(3) for at in ((depth, line), (line, depth))]
    return [mark("text", at=at, text=random.choice("0112")) for at in random.sample(places, 4)]


REFEREE = Referee(
    rules,
    networks,
    Scatter((3, 3), extra=counts),
    draw(". . .;. . .;. . .;. . .", at={(-3, 0): "0", (-3, 1): "0"}),
)
