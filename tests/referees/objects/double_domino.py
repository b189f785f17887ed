from tests.harness import Referee, Scatter, draw, fillings, wall


def rules(b, letters):
    yield "givens", b.givens_kept(letters)
    groups = (group for letter in "AB" for group in b.groups(at for at in letters if letters[at] == letter))
    yield "dominoes", all(len(group) == 2 for group in groups)
    yield from wall(b, frozenset(at for at in letters if letters[at]))


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.cells, (None, "A", "B"))),
    Scatter((2, 3), "A B", (1, 2)),
    draw("A . . . ."),
)
