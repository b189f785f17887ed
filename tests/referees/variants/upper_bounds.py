from tests.harness import VariantReferee


def rules(b, shaded):
    yield (
        "none larger",
        all(len(area) <= n for at, n in b.numbers.items() for area in b.groups(b.region[at] - shaded)),
    )


REFEREE = VariantReferee(genres=["akichiwake"], rules=rules, drops=("largest",))
