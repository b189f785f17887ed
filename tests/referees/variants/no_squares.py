from tests.harness import VariantReferee, draw, extent, is_square


def rules(b, attempt):
    if hasattr(attempt, "strands"):
        yield "no squares", all(len(set(extent(loop))) == 2 for loop in attempt.strands)
    else:
        yield "no squares", not any(map(is_square, attempt))


REFEREE = VariantReferee(
    genres={
        "fillomino": (),
        "shikaku": (),
        "ring-ring": [draw(". . . .;. . . .;. . . .;. . . ."), draw(". . . .;. . . .")],
    },
    rules=rules,
)
