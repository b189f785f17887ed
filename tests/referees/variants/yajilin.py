from tests.harness import VariantReferee


def rules(b, loop):
    yield "unused cells apart", b.apart(b.cells.difference(loop.visited, b.setting.referee.closed(b)))


REFEREE = VariantReferee(genres=["masyu", "geradeweg"], rules=rules)
