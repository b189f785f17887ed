from tests.harness import Referee, Scatter, apart_across_borders, shadings


def fallen(b, stones):
    """All move down a step at a time, but for those that rest on the floor or on one that rests."""
    resting = {(b.height, c) for c in range(b.width)}
    while stones:
        if landed := [stone for stone in stones if any((r + 1, c) in resting for r, c in stone)]:
            resting = resting.union(*landed)
            stones = [stone for stone in stones if stone not in landed]
        else:
            stones = [{(r + 1, c) for r, c in stone} for stone in stones]
    return resting & b.cells


def rules(b, shaded):
    yield "count", b.region_counts(shaded)
    yield from apart_across_borders(b, shaded)
    yield "one group", all(len(b.groups(region & shaded)) == 1 for region in b.regions)
    yield "lower half", fallen(b, b.groups(shaded)) == {(r, c) for r, c in b.cells if 2 * r >= b.height}


REFEREE = Referee(
    rules, shadings, Scatter((4, 3), "1 2 3 ?", 1, regions=(2, 3)), Scatter((6, 2), regions=2, clues=0)
)
