from tests.harness import Referee, Scatter, clues_stay_white, is_bar, islands, meeting_groups, shadings


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield "bars", all(map(is_bar, b.groups(shaded)))
    yield from islands(b, b.cells - shaded)
    yield "lengths differ", all(len(x) != len(y) for x, y in meeting_groups(b, shaded))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 4 ? ? _"))
