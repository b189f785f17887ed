from tests.harness import VariantReferee


def rules(b, regions):
    yield "three at most", all(len(region) <= 3 for region in regions)


REFEREE = VariantReferee(genres=["fillomino", "shikaku"], rules=rules)
