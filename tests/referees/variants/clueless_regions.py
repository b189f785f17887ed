from tests.harness import Scatter, VariantReferee

REFEREE = VariantReferee(genres={"trizone": [Scatter((3, 3), "1 2 ?", (1, 2))]}, drops=("a clue in each",))
