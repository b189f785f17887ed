from tests.harness import Scatter, VariantReferee


def rules(b, attempt):
    yield "regions' counts", b.region_counts(b.shaded_in(attempt))


REFEREE = VariantReferee(genres={"snake": [Scatter((3, 3), "0 1 2 3 *", 2, regions=3)]}, rules=rules)
