from tests.harness import Scatter, VariantReferee


def rules(b, regions):
    yield "given borders", b.borders <= regions.borders


REFEREE = VariantReferee(genres={"shikaku": [Scatter((2, 4), "2 3 ? ?", (2, 3), borders=1)]}, rules=rules)
