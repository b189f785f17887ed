from tests.harness import Referee, components, distinct, draw, heading, middle, strokes, subsets


def moves(b):
    """Every step between cells that are not black, along a row or column or, with ice, diagonally."""
    free = b.cells - {at for at in b.shades if b.shades[at] == "black"}
    twos = ((x, y) for x in sorted(free) for y in sorted(b.around(x) & free) if x < y)
    return [(x, y) for x, y in twos if y in b.beside(x) or x in b.shades or y in b.shades]


def rules(b, steps):
    joined = {at: [y if x == at else x for x, y in steps if at in (x, y)] for at in b.cells}
    ice = {at for at in b.shades if b.shades[at] == "blue"}
    yield "a loop on white cells", all(len(joined[at]) in (0, 2) for at in b.white)
    yield (
        "straight on ice",
        all((2 * r - y, 2 * c - x) in joined[r, c] for r, c in ice for y, x in joined[r, c]),
    )
    yield "all the ice", all(joined[at] for at in ice)
    yield (
        "crosses only on ice",
        distinct(middle(*step) for step in steps if not b.cells_at[middle(*step)] <= ice),
    )

    def continuing(step):
        ends = ((at, other) for other in steps for at in set(step) & set(other))
        return [other for at, other in ends if at not in ice or heading(*other) == heading(*step)]

    yield "one loop", len(components(steps, continuing)) == 1


def attempts(b):
    """Any steps that leave no loose end."""
    found = [frozenset()]
    every = moves(b)
    for cell in b.order:
        more = subsets(step for step in every if step[0] == cell)
        found = [x | y for x in found for y in more if sum(cell in step for step in x | y) % 2 == 0]
    return found


def icy(cells):
    return draw(cells.replace("i", ":shade/blue"))


REFEREE = Referee(
    rules,
    attempts,
    icy(". . .;. i #;. # #"),
    icy(". . #;. . .;# . ."),
    icy(". . . . .;. . # . ."),
    icy(". . i;. . #"),
    icy(". . . .;# i i #;# i i #;. . . ."),
    icy(". . . .;# i i #;# . . #"),
    answer=lambda b, steps: strokes(*steps),
)
