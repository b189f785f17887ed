from tests.harness import Scatter, VariantReferee


def rules(b, shaded):
    for island in b.groups(b.cells - shaded):
        numbers = [n for at, n in b.numbers.items() if at in island]
        yield "two clues", len(numbers) == 2
        yield "either", len(island) in numbers


BOARDS = [Scatter((3, 3), "1 2 3 4 5", 2), Scatter((3, 3), "1 2 3", 4)]
REFEREE = VariantReferee(
    genres={"nurikabe": BOARDS}, rules=rules, drops=("size", "a clue in each", "no second clue")
)
