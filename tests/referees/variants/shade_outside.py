from tests.harness import Scatter, VariantReferee, draw


def rules(b, loop):
    yield "shaded outside", not any(map(loop.encloses, b.shaded_in(loop)))


REFEREE = VariantReferee(
    genres={"yajilin": [Scatter((4, 4), "? ? 0> 1v _", 3), draw(". . . ?;. . . ?;. . . ?")]}, rules=rules
)
