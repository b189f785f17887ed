from tests.harness import Referee, Scatter, loops, middle


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "every dot", (loop.visited | loop.edges).issuperset(b.circles)
    middles = {middle(segment[0], segment[-1]) for segment in loop.segments}
    yield "middle", middles >= b.circles.keys() & (loop.visited | loop.edges)


REFEREE = Referee(rules, loops, Scatter((4, 4), "*", on="cells inner-edges"))
