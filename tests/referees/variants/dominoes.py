from tests.harness import VariantReferee


def rules(b, attempt):
    yield "dominoes", all(len(group) == 2 for group in b.groups(b.shaded_in(attempt)))


def tally(b, shaded, counted):
    """A domino counts once, even if only half of it is among the clue's cells."""
    return sum(not group.isdisjoint(counted) for group in b.groups(shaded))


REFEREE = VariantReferee(
    genres=["yajilin", "heyawake", "hitori"], rules=rules, drops=("shaded cells apart",), tally=tally
)
