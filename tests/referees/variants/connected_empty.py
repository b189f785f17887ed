from tests.harness import VariantReferee


def rules(b, attempt):
    yield "the rest connected", b.connected(b.cells - b.shaded_in(attempt))


REFEREE = VariantReferee(genres=["tren", "tapa"], rules=rules)
