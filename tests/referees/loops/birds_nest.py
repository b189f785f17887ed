from tests.harness import Referee, Scatter, draw, line_sets, route


def rules(b, tree):
    (nest,) = b.circles
    yield "every cell", tree.visited == b.cells
    yield "one tree", len(tree.networks) == 1 and not tree.has_cycle
    yield "no four-way branch", not tree.crossings
    yield "dead ends", tree.ends - {nest} == b.numbers.keys() - {nest}
    walls = b.edges - tree.edges
    yield (
        "distance",
        all(len(route(b, nest, at, b.cells, walls)) in (0, n + 1) for at, n in b.numbers.items()),
    )


REFEREE = Referee(
    rules,
    lambda b: line_sets(b, (0, 1, 2, 3, 4)),
    Scatter((2, 4), lambda random: ["o", *random.choices("123457", k=random.randint(1, 2))]),
    draw("_ 1 _;1 o 1;_ 1 _"),
    draw("o 1 .;. . ."),
    draw("o . 2;. . 3"),
)
