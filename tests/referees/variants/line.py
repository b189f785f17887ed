from tests.harness import VariantReferee


def rules(b, attempt):
    shaded = b.shaded_in(attempt)
    yield "no four running", all(len(b.seen(cell, way, shaded)) < 3 for cell in shaded for way in b.forward)


REFEREE = VariantReferee(genres=["tapa"], rules=rules)
