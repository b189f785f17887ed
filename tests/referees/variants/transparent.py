from tests.harness import Scatter, VariantReferee
from tests.referees.objects.pentopia import BANKS, CLUES

REFEREE = VariantReferee(
    genres={"pentopia": [Scatter((3, 3), CLUES, (1, 2), params=BANKS)]}, drops=("clues are clear",)
)
