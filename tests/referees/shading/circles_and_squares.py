from tests.harness import Referee, Scatter, circles_show_colours, is_square, shadings, wall


def rules(b, shaded):
    yield from circles_show_colours(b, shaded)
    yield from wall(b, shaded)
    yield "squares", all(map(is_square, b.groups(b.cells - shaded)))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "o * _"))
