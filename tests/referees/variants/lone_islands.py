from tests.harness import VariantReferee

REFEREE = VariantReferee(genres=["archipelago"], drops=("two or more",))
