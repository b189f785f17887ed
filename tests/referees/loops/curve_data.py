from tests.harness import SIDES, Referee, Scatter, draw, line_sets

ARMS = dict(
    zip(
        "╵╷╴╶│─┘┐└┌┤├┴┬┼",
        ["u", "d", "l", "r", "du", "lr", "lu", "dl", "ru", "dr", "dlu", "dru", "lru", "dlr", "dlru"],
        strict=True,
    )
)


def corners(arms):
    """Each point that is not straight, with the next such point in each of its directions."""

    def ahead(at, way):
        down, right = next(step for name, step in SIDES.items() if name[0] == way)
        at = at[0] + down, at[1] + right
        return ahead(at, way) if arms[at] in ("du", "lr") else at

    return {
        at: {way: ahead(at, way) for way in ways} for at, ways in arms.items() if ways not in ("du", "lr")
    }


def described(points, first):
    order = [first]
    for at in order:
        order += [to for to in points[at].values() if to not in order]
    return [{way: order.index(to) for way, to in points[at].items()} for at in order]


def rules(b, lines):
    yield "every cell", lines.visited == b.cells
    yield "no border crossed", lines.edges.isdisjoint(b.borders)
    yield "one clue each", all(len(figure & {*b.texts, *b.symbols}) == 1 for figure in lines.networks)
    for figure in lines.networks:
        for at in figure.intersection(b.symbols):
            rows = b.symbols[at].style.split("/")
            clue = corners(
                {(r, c): ARMS[x] for r, row in enumerate(rows) for c, x in enumerate(row) if x in ARMS}
            )
            found = corners({cell: "".join(sorted(way[0] for way in lines.exits(cell))) for cell in figure})
            yield "shape", any(described(found, first) == described(clue, min(clue)) for first in found)


FIGURES = ["╶╴", "╷/╵", "┌╴/╵.", "╷./└╴", "┌┐/╵╵", "┌┐/└┘", "╶┬╴/.╵.", "╶┐/.╵"]
REFEREE = Referee(
    rules,
    lambda b: line_sets(b, range(5)),
    Scatter((2, 3), " ".join(f":figure/{f}" for f in FIGURES) + " ?", (1, 2), borders=(0, 1)),
    draw(":figure/┌┐/└┘ . .;. . .;. ? ."),
)
