from tests.harness import Referee, Scatter, alike, loops


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "every number", loop.visited.issuperset(b.texts)
    for at, text in b.texts.items():
        lengths = [len(run) - 1 for run in loop.segments if at in run]
        yield "equal arms", alike(lengths)
        yield "length", not lengths or text == "?" or int(text) in lengths


REFEREE = Referee(rules, loops, Scatter((4, 4), "1 2 2 3 ? _"))
