from tests.harness import Referee, Scatter, shuffled_rows


def rules(b, placed):
    def letters(line):
        return [placed[cell] for cell in line if placed[cell]]

    yield "givens", b.givens_kept(placed)
    yield "columns", all(sorted(letters(col)) == sorted(b.params["letters"]) for col in b.cols)
    yield "first", all(letters(clue.cells)[:1] == clue.texts for clue in b.outside)


REFEREE = Referee(
    rules,
    lambda b: shuffled_rows(b, (*b.params["letters"], None)),
    Scatter(
        (3, 3), "A B .", 1, outside=". . . . . A B", sides="top bottom left right", params={"letters": "AB"}
    ),
)
