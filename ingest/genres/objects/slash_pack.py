from ingest.genres._genre import Genre
from ingest.geometry import Point, sides
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid, values = clues.squares, sorted(set(clues.givens.values()))
    if not values:
        raise Invalid("Slash Pack needs a number.")
    falls, rises = (Pieces(p, grid, never=clues.texts) for _ in range(2))

    # A cell has one diagonal at most, and none has a loose end.
    for cell in grid.cells:
        p.forbid(falls[cell], rises[cell])
    for a, b, c, d in grid.blocks():
        meeting = falls[a], rises[b], rises[c], falls[d]
        p.require(-p.any_of(meeting), p.at_least(2, meeting))

    # Each copy of the commonest number has an area, a set of edges, which holds every number once.
    numbers = Digits(
        p, {cell: [clues.givens[cell]] if cell in clues.givens else values for cell in clues.texts}
    )
    commonest = max(values, key=list(clues.givens.values()).count)
    owners: dict[Point, list[Lit]] = {side: [] for cell in grid.cells for side in sides(cell)}
    for root in (cell for cell in numbers.cells if commonest in numbers[cell]):
        area = {edge: p.atom() for edge in owners}
        p.rule(area[sides(root)[0]], numbers[root][commonest])
        for cell in grid.cells:
            up, left, right, down = sides(cell)
            for wall, pairs in (rises, ((up, right), (left, down))), (falls, ((up, left), (right, down))):
                for one, other in pairs:
                    p.rule(area[one], area[other], -wall[cell])
                    p.rule(area[other], area[one], -wall[cell])
        for value in values:
            inside = (p.all_of((area[sides(cell)[0]], numbers.holds(cell, value))) for cell in numbers.cells)
            p.count(inside, 1, when=[numbers[root][commonest]])
        for edge, lit in area.items():
            owners[edge].append(lit)
    for lits in owners.values():
        p.count(lits, 1)

    for direction, drawn in ("up-left", falls), ("up-right", rises):
        p.show_each(drawn, kind="symbol", shape="diagonal", direction=direction)
    return ()


GENRE = Genre(
    id="slash-pack",
    names=("Slash Pack",),
    summary="Draw a diagonal in some cells without a number, leaving no loose end, so that each area "
    "holds every number of the puzzle exactly once.",
    statements=(
        "Draw diagonal lines in some empty cells to divide the grid into areas.",
        "A cell may contain at most one diagonal line.",
        "Lines may not have dead ends.",
        "Each area contains each number exactly once.",
    ),
    form=Form(Text()),
    link=pz.Layout("slashpack", pz.NUMBERS),
    rules=rules,
    answer=("diagonal",),
    holes=False,
    example=lambda: sketch("""
        . 2 . 2
        . . . 1
        1 . . .
        . 1 . 2
    """),
)
