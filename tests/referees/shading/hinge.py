from tests.harness import Referee, Scatter, shadings


def has_hinge(b, group):
    cuts = sorted(b.edge(x, y) for x, y in b.across if {x, y} <= group)
    if not cuts:
        return False
    (top, left), (bottom, right) = cuts[0], cuts[-1]
    if left % 1:
        stretch = {(r, left) for r in range(int(top), int(bottom) + 1)}
        mirrored = {(r, 2 * left - c) for r, c in group}
    else:
        stretch = {(top, c) for c in range(int(left), int(right) + 1)}
        mirrored = {(2 * top - r, c) for r, c in group}
    return set(cuts) <= stretch <= b.borders and mirrored == group


def rules(b, shaded):
    yield "count", b.region_counts(shaded)
    yield "hinges", all(has_hinge(b, group) for group in b.groups(shaded))


REFEREE = Referee(rules, shadings, Scatter((3, 3), "1 2 3 ?", (0, 1), regions=(2, 4)))
