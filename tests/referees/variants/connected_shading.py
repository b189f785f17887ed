from tests.harness import VariantReferee


def rules(b, attempt):
    yield "shading connects", b.connected(b.shaded_in(attempt))


REFEREE = VariantReferee(genres=["lakes"], rules=rules)
