from tests.harness import VariantReferee, is_rectangle


def rules(b, regions):
    yield "no rectangles", not any(map(is_rectangle, regions))


REFEREE = VariantReferee(genres=["fillomino", "fourcells"], rules=rules)
