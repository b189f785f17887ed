from tests.harness import VariantReferee, is_square


def rules(b, regions):
    yield "no squares", not any(map(is_square, regions))


REFEREE = VariantReferee(genres=["fillomino", "shikaku"], rules=rules)
