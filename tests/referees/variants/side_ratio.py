from tests.harness import Scatter, VariantReferee, extent


def rules(b, regions):
    yield "ratio", b.counts(lambda at: max(extent(regions.of[at])) / min(extent(regions.of[at])))


REFEREE = VariantReferee(
    genres={"shikaku": [Scatter((3, 3), "1 1 2 3 ?", (2, 3))]}, rules=rules, drops=("size",)
)
