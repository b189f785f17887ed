from tests.harness import SIDES, Referee, Scatter, alike, components, draw, fillings
from tests.referees.objects.four_winds import answer


def rules(b, attempt):
    arrows = {at: way for at, way in attempt.items() if way}
    yield "givens", all(arrows.get(at) == mark.direction for at, mark in b.symbols.items())
    yield "alike in a region", all(alike(arrows[at] for at in region if at in arrows) for region in b.regions)
    nexts = {at: next((to for to in b.ahead(at, way) if to in arrows), None) for at, way in arrows.items()}
    one_round = set(nexts.values()) == set(arrows) and len(components(arrows, lambda at: [nexts[at]])) == 1
    yield "one round", one_round
    yield "another way", all(arrows.get(to) != arrows[at] for at, to in nexts.items())


def attempts(b):
    """No arrow points straight off the grid."""
    return fillings({at: [None, *(way for way in SIDES if b.ahead(at, way))] for at in b.cells})


REFEREE = Referee(
    rules,
    attempts,
    Scatter((2, 3), ":arrow> :arrowv . .", 1, regions=(4, 6)),
    draw(regions="a b c;d e f"),
    answer=answer,
)
