from itertools import combinations

from tests.harness import Referee, Scatter, route, shuffled_rows


def rules(b, placed):
    yield "givens", b.givens_kept(placed)
    yield (
        "columns",
        all(sorted(filter(None, map(placed.get, col))) == list(b.params["letters"]) for col in b.cols),
    )
    for letter in b.params["letters"]:
        passable = {at for at in placed if placed[at] in (None, letter)}
        twos = combinations([at for at in placed if placed[at] == letter], 2)
        yield "separated", not any(route(b, x, y, passable, b.borders) for x, y in twos)


REFEREE = Referee(
    rules,
    lambda b: shuffled_rows(b, (*b.params["letters"], None)),
    Scatter((3, 3), "A B .", 1, borders=(3, 6), params={"letters": "AB"}),
)
