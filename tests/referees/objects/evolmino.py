from itertools import chain, pairwise

from tests.harness import Referee, Scatter, draw, mark, random_path, shifted, subsets, symbols


def grows_into(one, other):
    return any(shifted(other - {cell}) == shifted(one) for cell in other if len(other) > 1)


def rules(b, squares):
    arrows = [m.points for m in b.of_kind("path")]
    yield "givens", b.symbols.keys() <= squares
    yield "two groups", all(len(squares.intersection(arrow)) > 1 for arrow in arrows)
    yield (
        "one on an arrow",
        all(sum(at in group for at in chain(*arrows)) == 1 for group in b.groups(squares)),
    )
    for arrow in arrows:
        groups = [b.group(cell, squares) for cell in arrow if cell in squares]
        yield "grows", all(grows_into(*pair) for pair in pairwise(groups))


def arrow(random, grid):
    return [mark("path", points=random_path(random, grid, random.randint(3, 6)), style="arrow-without-ring")]


REFEREE = Referee(
    rules,
    lambda b: subsets(b.white),
    Scatter((3, 4), "# :square _", (1, 2), extra=arrow),
    draw(". . . .;:square . . .;. # . .", paths={"arrow-without-ring": "0,0 0,3"}),
    answer=lambda b, squares: symbols(squares - b.symbols.keys(), "square"),
)
