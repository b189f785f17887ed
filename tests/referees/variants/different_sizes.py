from tests.harness import VariantReferee


def rules(b, regions):
    yield "sizes differ", all(len(x) != len(y) for x, y in regions.touching)


REFEREE = VariantReferee(genres=["shikaku"], rules=rules)
