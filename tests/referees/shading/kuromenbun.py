from tests.harness import Referee, Scatter, clues_stay_white, shadings


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    for at in b.texts.keys() - shaded:
        area = b.group(at, b.region[at] - shaded)
        yield "no second clue", len(area & b.texts.keys()) == 1
        yield "count", b.numbers.get(at) in (None, sum(bool(b.beside(cell) & area) for cell in shaded))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 ? _", (2, 3), regions=2))
