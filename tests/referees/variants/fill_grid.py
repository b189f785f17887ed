from tests.harness import VariantReferee


def rules(b, lines):
    yield (
        "every cell",
        lines.visited >= (b.vertices if lines.fence else b.cells.difference(b.setting.referee.closed(b))),
    )


REFEREE = VariantReferee(genres=["masyu", "numberlink", "slitherlink", "castle-wall"], rules=rules)
