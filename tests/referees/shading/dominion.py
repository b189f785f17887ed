from itertools import combinations

from tests.harness import Referee, Scatter, alike, clues_stay_white, shadings


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield "dominoes", all(len(group) == 2 for group in b.groups(shaded))
    letters = [{b.texts[at] for at in area & b.texts.keys()} - {"?"} for area in b.groups(b.cells - shaded)]
    yield "a letter in each", all(letters)
    yield "no second letter", all(map(alike, letters))
    yield "together", not any(x & y for x, y in combinations(letters, 2))


REFEREE = Referee(rules, shadings, Scatter((3, 4), "A A B B ? _", 3))
