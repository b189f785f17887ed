from tests.harness import VariantReferee


def rules(b, attempt):
    placed = attempt if isinstance(attempt, dict) else dict.fromkeys(b.shaded_in(attempt), "piece")
    yield (
        "no knight's move",
        all(
            placed.get(other) != value
            for cell, value in placed.items()
            if value is not None
            for other in b.leaps(cell, 1, 2)
        ),
    )


REFEREE = VariantReferee(genres=["sudoku", "japanese-sums", "akari", "kurodoko"], rules=rules)
