from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "turns on clues", loop.turns.issuperset([*b.texts, *b.symbols])
    for at in loop.visited & {*b.texts, *b.symbols}:
        arms = loop.arms(at)
        yield "one longer", max(arms.values()) - min(arms.values()) == 1
        yield "arrow", at in b.texts or arms.get(b.symbols[at].direction) == max(arms.values())


REFEREE = Referee(rules, loops, Scatter((4, 4), ":arrow^ :arrow> :arrow< :arrowv ?", (1, 2)))
