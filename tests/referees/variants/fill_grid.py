from tests.harness import VariantReferee


def rules(b, lines):
    yield "every cell", lines.visited == b.cells


REFEREE = VariantReferee(genres=["numberlink"], rules=rules)
