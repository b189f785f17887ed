from tests.harness import VariantReferee, out_of_sight


def rules(b, shaded):
    yield from out_of_sight(b, shaded)


REFEREE = VariantReferee(genres=["tasquare"], rules=rules)
