from tests.harness import Scatter, VariantReferee


def rules(b, shaded):
    for island in b.groups(b.cells - shaded):
        numbers = [n for at, n in b.numbers.items() if at in island]
        yield "two clues", len(numbers) == 2
        yield "sum", len(island) == sum(numbers)


BOARDS = [Scatter((3, 3), "1 2 3 4", 2), Scatter((3, 3), "1 1 2", 4)]
REFEREE = VariantReferee(
    genres={"nurikabe": BOARDS, "nuribou": BOARDS},
    rules=rules,
    drops=("size", "a clue in each", "no second clue"),
)
