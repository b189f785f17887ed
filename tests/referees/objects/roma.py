from tests.harness import SIDES, Referee, Scatter, distinct, fillings
from tests.referees.objects.four_winds import answer


def goal(b, arrows, cell):
    """Where the arrows lead. In a circle they end on an arrow."""
    for _ in arrows:
        cell = b.step(cell, arrows[cell]) if cell in arrows else cell
    return cell


def givens_kept(b, arrows):
    return all(arrows[at] == m.direction for at, m in b.symbols.items() if m.direction)


def rules(b, arrows):
    yield "givens", givens_kept(b, arrows)
    yield "to a circle", all(goal(b, arrows, cell) in b.circles for cell in arrows)
    yield "no repeat", all(distinct(map(arrows.get, region)) for region in b.regions)


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.cells.difference(b.circles), SIDES)),
    Scatter((2, 3), lambda random: ["*", random.choice([":arrow>", ":arrow^", "*", "_"])], regions=3),
    answer=answer,
)
