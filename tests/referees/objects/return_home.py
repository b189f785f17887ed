from tests.harness import Referee, Scatter, distinct, draw, slides


def rules(b, moves):
    held = [{b.texts[start] for start, end in moves.ends.items() if end in region} for region in b.regions]
    yield "every region", all(held)
    yield "one letter", all(len(letters) < 2 for letters in held)
    yield "all copies", distinct(letter for letters in held for letter in letters)


REFEREE = Referee(
    rules,
    lambda b: slides(b, b.texts, bends=True),
    Scatter((2, 4), "A A B B C _", (3, 4), regions=(2, 3)),
    draw("A . A", regions="a a b"),
    draw("A . B", regions="a a a"),
)
