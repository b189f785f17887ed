from tests.harness import VariantReferee

REFEREE = VariantReferee(genres=["country-road"], drops=("every region",))
