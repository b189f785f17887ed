from tests.harness import Referee, Scatter, divisions, is_rectangle, is_square, one_clue_each


def rules(b, regions):
    yield from one_clue_each(regions, b.circles)
    yield "squares", all(map(is_square, regions))


REFEREE = Referee(rules, lambda b: divisions(b, keep=is_rectangle), Scatter((3, 3), "o o o _", (5, 6)))
