from tests.harness import Referee, Scatter, is_rectangle, shadings


def rules(b, shaded):
    white = b.cells - shaded
    yield "rectangles", all(map(is_rectangle, b.groups(shaded)))
    yield "no rectangles", not any(map(is_rectangle, b.groups(white)))
    yield "size", b.counts(lambda at: len(b.group(at, shaded if at in shaded else white)))


REFEREE = Referee(rules, shadings, Scatter((3, 4), "1 2 3 4 6 ? _"))
