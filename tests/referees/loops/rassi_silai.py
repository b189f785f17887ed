from tests.harness import Referee, Scatter, line_sets


def rules(b, ropes):
    yield (
        "a rope in each region",
        set(ropes.networks) == {region & b.white for region in b.regions} - {frozenset()},
    )
    yield "no loops", not ropes.has_cycle
    yield "ends apart", not any(b.around(end) & ropes.ends for end in ropes.ends)


REFEREE = Referee(
    rules,
    lambda b: line_sets(b, (1, 2), dict.fromkeys(b.shades, (0,))),
    Scatter((3, 4), "# .", (0, 1), regions=(1, 2)),
)
