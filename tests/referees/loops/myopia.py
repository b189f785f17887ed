from tests.harness import SIDES, Referee, Scatter, draw, fences


def rules(b, loop):
    yield "one loop", loop.one_loop
    for at in {mark.at for mark in b.marks}:
        met = [(n, way) for n in range(5) for way in SIDES if b.step(at, way, n + 0.5) in loop.edges]
        nearest = {way for n, way in met if n == met[0][0]}
        yield (
            "nearest",
            bool(met) and (at in b.texts or nearest == {m.direction for m in b.marks if m.at == at}),
        )


REFEREE = Referee(
    rules,
    fences,
    Scatter((3, 3), ":arrow^ :arrow> :arrow<,:arrowv :arrow^,:arrowv :arrow^,:arrow>,:arrow< ?"),
    draw(". . .;. . .;. . ?"),
)
