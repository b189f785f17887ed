from tests.harness import VariantReferee


def rules(b, attempt):
    yield "connected at corners", b.connected(b.shaded_in(attempt), "around")


REFEREE = VariantReferee(genres=["kurodoko", "kurotto", "statue-park"], rules=rules)
