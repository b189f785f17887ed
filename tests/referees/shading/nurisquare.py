from tests.harness import Referee, Scatter, clues_stay_white, is_square, islands, shadings


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from islands(b, b.cells - shaded)
    yield "squares", all(map(is_square, b.groups(shaded)))


REFEREE = Referee(rules, shadings, Scatter((3, 4), "$ $ 3 ? _", (1, 3)))
