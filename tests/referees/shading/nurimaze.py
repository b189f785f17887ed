from tests.harness import Referee, Scatter, no_cycle, route, shadings, whole_regions


def rules(b, shaded):
    white = b.cells - shaded
    yield "clues stay white", shaded.isdisjoint([*b.texts, *b.symbols])
    yield from whole_regions(b, shaded)
    yield "no 2x2", b.no_2x2(shaded)
    yield "white connected", b.connected(white)
    yield from no_cycle(b, white)
    start, goal = b.texts
    if way := route(b, start, goal, white):
        yield "way", all((at in way) == (at in b.circles) for at in b.symbols)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 4), lambda random: ["S", "G", random.choice(["o", ":triangle"])], regions=(9, 11)),
)
