from tests.harness import VariantReferee, shape


def rules(b, regions):
    yield "not congruent", all(shape(x) != shape(y) for x, y in regions.touching)


REFEREE = VariantReferee(genres=["shikaku", "fourcells"], rules=rules)
