from tests.harness import Referee, alike, draw, fillings


def rules(b, candies):
    def crushed(letters):
        lines = ([cell, *b.seen(cell, way, b.white)[:2]] for cell in b.white for way in b.forward)
        return {at for line in lines if len(line) == 3 and alike(map(letters.get, line)) for at in line}

    def swapped_away(x, y):
        return {{x: y, y: x}.get(at, at) for at in crushed(candies | {x: candies[y], y: candies[x]})}

    yield "givens", b.givens_kept(candies)
    yield (
        "different letters",
        b.outside_counts(lambda line: len({candies[at] for at in line if at in candies})),
    )
    yield "no three", not crushed(candies)
    yield "all can go", b.white == {at for x, y in b.pairs if {x, y} <= b.white for at in swapped_away(x, y)}


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.white, "AB")),
    draw(". . . .;. . . .", letters="AB"),
    draw("A . . .;. . . .", top="2 . . .", letters="AB"),
    draw(". . . .;. . . .", top=". . . 1", letters="AB"),
    draw("# . .;. . .;. . .", letters="AB"),
)
