from tests.harness import Referee, Scatter, draw, heading, loops


def rules(b, loop):
    yield "every cell", loop.visited == b.cells
    yield "one loop", loop.one_loop
    yield "every dot", loop.edges.issuperset(b.circles)
    for at in loop.edges.intersection(b.circles):
        near, far = sorted(1 + len(loop.straight_on(cell, heading(at, cell))) for cell in b.cells_at[at])
        yield b.circles[at], far == (near + 1 if b.circles[at] == "white" else 2 * near)


REFEREE = Referee(
    rules,
    loops,
    Scatter((4, 4), "o *", (1, 2), on="inner-edges"),
    draw(". . . . . .;. . . . . .", at={(0, 1.5): "*"}),
    draw(". . . . .;. . . . .", at={(0, 1.5): "o"}),
)
