from tests.harness import Scatter, VariantReferee, latin_squares, shuffled_rows


def rules(b, heights):
    yield "1 to N-1", all(set(map(heights.get, col)) == {None, *range(1, b.height)} for col in b.cols)


REFEREE = VariantReferee(
    genres={"skyscrapers": [Scatter((3, 3), "1 2 .", 1, outside=". . . 1 2")]},
    rules=rules,
    drops=("columns",),
    attempts=lambda b: shuffled_rows(b, (1, 2, None)) if b.height == 3 else latin_squares(b, (1, 2, 3, None)),
)
