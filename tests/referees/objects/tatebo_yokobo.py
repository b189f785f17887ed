from tests.harness import SIDES, Referee, Scatter, subsets
from tests.referees.objects.juosan import answer


def bars_of(b, lines, cells):
    """The unbroken runs of these cells along those lines."""
    return [frozenset(run) for line in lines for run in b.groups(cells.intersection(line))]


def ending_at(b, at, flat, upright):
    return sum(b.step(at, way) in (flat if way in ("left", "right") else upright) for way in SIDES)


def rules(b, flat):
    upright = b.white - flat
    bars = bars_of(b, b.rows, flat) + bars_of(b, b.cols, upright)
    yield "one clue", all(len(bar & b.texts.keys()) < 2 for bar in bars)
    yield "length", all(b.numbers[at] == len(bar) for bar in bars for at in bar & b.numbers.keys())
    yield "ends", all(ending_at(b, at, flat, upright) == n for at, n in b.numbers.items() if at in b.shades)


REFEREE = Referee(rules, lambda b: subsets(b.white), Scatter((3, 3), "1 2 3 ? # #1 #2 _", 3), answer=answer)
