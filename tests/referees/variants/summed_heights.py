from tests.harness import Scatter, VariantReferee
from tests.referees.numbers.skyscrapers import visible


def rules(b, heights):
    yield "sum", b.outside_counts(lambda line: sum(visible(heights, line)))


REFEREE = VariantReferee(
    genres={"skyscrapers": [Scatter((3, 3), outside=". . . . 3 4 5 6")]}, rules=rules, drops=("seen",)
)
