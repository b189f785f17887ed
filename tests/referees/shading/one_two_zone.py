from tests.harness import Referee, Scatter, clues_stay_white, one_clue_each, shadings


def rules(b, shaded):
    white = b.cells - shaded
    yield from clues_stay_white(b, shaded)
    yield "one or two", all(len(group) < 3 for group in b.groups(shaded))
    yield from one_clue_each(b.groups(white), b.texts)
    singles = [group for group in b.groups(shaded) if len(group) == 1]
    yield "count", b.counts(lambda at: sum(b.touch(single, b.group(at, white)) for single in singles))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "0 1 2 ? _"))
