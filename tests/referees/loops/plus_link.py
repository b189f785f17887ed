from tests.harness import Referee, Scatter, draw, line_sets


def rules(b, network):
    shapes = {at: mark.shape for at, mark in b.symbols.items()}
    yield "just the white cells", network.visited == b.white
    yield "one network", len(network.networks) == 1
    yield "dots", network.ends == {at for at in shapes if shapes[at] == "circle"}
    branches = {at for at in network.visited if network.degree(at) > 2}
    yield "plus signs", branches == {at for at in shapes if shapes[at] == "plus"}


REFEREE = Referee(
    rules,
    lambda b: line_sets(b, (0, 1, 2, 3, 4)),
    Scatter((2, 4), "o o o :plus :plus #", (0, 4)),
    draw("o o o;. :plus .;# o #"),
    draw("# o #;o :plus o;# o #"),
)
