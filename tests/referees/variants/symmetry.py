from tests.harness import VariantReferee, half_turn


def rules(b, regions):
    yield "half turn", all(map(half_turn, regions))


REFEREE = VariantReferee(genres=["fillomino", "fourcells"], rules=rules)
