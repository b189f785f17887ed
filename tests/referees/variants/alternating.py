from tests.harness import Scatter, VariantReferee
from tests.referees.loops._lines import legs


def rules(b, loop):
    stretches = legs(loop, b.circles)
    yield "take turns", all(b.circles[nodes[0]] != b.circles.get(nodes[-1]) for nodes in stretches)


REFEREE = VariantReferee(genres={"masyu": [Scatter((4, 4), "o o *", (1, 2))]}, rules=rules)
