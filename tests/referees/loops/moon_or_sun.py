from tests.harness import Referee, Scatter, alike, draw, loops
from tests.referees.loops.country_road import tour


def rules(b, loop):
    def kinds(cells):
        return {b.symbols[cell].shape for cell in cells if cell in b.symbols}

    for name, kept in tour(b, loop):
        yield name.replace("every region", "a symbol"), kept
    passed = {cell: kinds(b.region[cell] & loop.visited) for cell in b.cells}
    yield "a symbol", all(passed.values())
    yield "one kind", all(map(alike, passed.values()))
    yield "all of it", not any(passed[cell] & kinds([cell]) for cell in b.cells - loop.visited)
    yield (
        "in turn",
        not any(len(passed[x]) == 1 and passed[x] == passed[y] for x, y in b.across if y in loop.joined(x)),
    )


REFEREE = Referee(
    rules,
    loops,
    Scatter((4, 4), ":sun :moon", 4, regions=2),
    draw(":moon . :moon .;. . . .;:sun . . .;. . . :sun", regions="a a a a;a a a a;b b a a;b b b a"),
)
