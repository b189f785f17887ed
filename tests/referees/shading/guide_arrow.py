from tests.harness import Referee, Scatter, dynasty, no_cycle, route, shadings


def rules(b, shaded):
    white = b.cells - shaded
    yield "clues stay white", shaded.isdisjoint([*b.texts, *b.symbols])
    yield from dynasty(b, shaded)
    yield from no_cycle(b, white)
    star = next(at for at, m in b.symbols.items() if m.shape == "star")
    for at, arrow in b.symbols.items():
        if at != star and (way := route(b, at, star, white)):
            yield "arrows", way[1] == b.step(at, arrow.direction)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), lambda random: [":star", ":arrow" + random.choice("<>^v"), random.choice("?._")]),
)
