from tests.harness import Referee, Scatter, draw, latin_squares


def rules(b, signs):
    yield "givens", b.givens_kept(signs)
    yield "no 2x2", b.no_2x2(frozenset(cell for cell in signs if signs[cell]))


REFEREE = Referee(
    rules,
    lambda b: latin_squares(b, (*b.params.get("letters", "12"), None, None)),
    Scatter((4, 4), "1 2", 2, params={"max": 2}),
    draw("A . . .;. . B .;. . . .;. . . .", letters="AB"),
)
