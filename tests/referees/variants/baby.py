from tests.harness import Scatter, VariantReferee


def rules(b, shaded):
    yield "three a region", all(len(region & shaded) == 3 for region in b.regions)


REFEREE = VariantReferee(
    genres={"lits": [Scatter((3, 3), "_ . .", 1, regions=2)]}, rules=rules, drops=("four a region",)
)
