from tests.harness import VariantReferee


def rules(b, loop):
    possible = (at for at in loop.turns if loop.straights.issuperset(loop.joined(at)))
    yield "all black circles given", all(b.circles.get(at) == "black" for at in possible)


REFEREE = VariantReferee(genres=["masyu"], rules=rules)
