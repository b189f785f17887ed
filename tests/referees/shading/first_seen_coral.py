from tests.harness import Referee, Scatter, run_lengths, shadings, wall, white_reaches_the_edge


def rules(b, shaded):
    yield "first run", b.outside_counts(lambda line: [*run_lengths(line, shaded), 0][0])
    yield from wall(b, shaded)
    yield from white_reaches_the_edge(b, shaded)


REFEREE = Referee(rules, shadings, Scatter((3, 3), outside=". . . . 1 2 3", sides="top right"))
