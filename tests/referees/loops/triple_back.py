from tests.harness import Referee, Scatter, loops


def rules(b, loop):
    yield "just the white cells", loop.visited == b.white
    yield "one loop", loop.one_loop
    yield "three times", all(len(loop.visits(region)) == 3 for region in b.regions if region & b.white)


REFEREE = Referee(rules, loops, Scatter((4, 4), "# .", (0, 2), regions=2))
