from tests.harness import Scatter, VariantReferee

BOARDS = [Scatter((4, 4), "_ _ .", 2, params={"stars": 1})]
REFEREE = VariantReferee(genres={"star-battle": BOARDS}, drops=("regions",))
