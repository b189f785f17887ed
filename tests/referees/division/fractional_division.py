from fractions import Fraction

from tests.harness import Referee, divisions, draw, one_clue_each


def rules(b, regions):
    fractions = {at: Fraction(text) for at, text in b.texts.items() if at not in b.circles}
    yield "one clue each", all(kept for _, kept in one_clue_each(regions, fractions))
    circles = {
        at: sum(b.numbers.get(cell, 1) for cell in regions.of[at] if cell in b.circles) for at in fractions
    }
    yield (
        "fractions",
        all(circles[at] == fraction * len(regions.of[at]) for at, fraction in fractions.items()),
    )


REFEREE = Referee(
    rules, divisions, draw("'1/2' o . .;. o2 . 1"), draw("1 o2 . 1;o . o o"), draw("'1/2' o 0;. . .")
)
