from tests.harness import Scatter, VariantReferee
from tests.referees.loops._lines import Deal

# The genre's referee lifts its roof for this variant. On these boards every answer needs that.
REFEREE = VariantReferee(
    genres={"building-walk": [Scatter((3, 3), Deal("S G 1 %:triangle^", "% %:trianglev", 2))]}
)
