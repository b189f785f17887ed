from tests.harness import Referee, Scatter, is_bar, shadings, wall, white_reaches_the_edge


def rules(b, shaded):
    yield "circles are shaded", shaded.issuperset(b.circles)
    for at, colour in b.circles.items():
        arms = b.beside(at) & shaded
        if colour == "black":
            yield "dead end", len(arms) == 1
        else:
            yield "bend or fork", not is_bar(arms | {at})
    yield from wall(b, shaded)
    yield from white_reaches_the_edge(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "o *"))
