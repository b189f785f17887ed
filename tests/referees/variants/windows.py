from itertools import combinations

from tests.harness import VariantReferee, draw, is_rectangle, shifted


def rules(b, attempt):
    shaded = b.shaded_in(attempt)
    yield "opposite", bool(b.borders)
    for one, other in combinations(b.regions, 2):
        if is_rectangle(one) and shifted(one) == shifted(other):
            pairs = zip(sorted(one), sorted(other), strict=True)
            yield "opposite", all((x in shaded) != (y in shaded) for x, y in pairs)


REFEREE = VariantReferee(
    genres={"kurotto": [draw(". 3 .;. . .;. . .", regions="a b c;a b c;b b b")]}, rules=rules
)
