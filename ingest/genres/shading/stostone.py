from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rooms import apart_across_borders, one_group_a_room
from ingest.rules.shading import count_in_regions
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    if grid.rows % 2:
        raise Invalid(f"A grid of {grid.rows} rows has no lower half. Is a row missing?")
    shaded = Shading(p, grid)

    # Each region has one stone, which touches no other. A number is its size.
    one_group_a_room(p, clues, shaded)
    apart_across_borders(p, clues, shaded)
    count_in_regions(p, clues, shaded)

    # Half of each column is shaded. A cell falls by the gaps below it, and a stone's cells fall alike.
    half = grid.rows // 2
    falls = {}
    for column in map(grid.col, range(grid.cols)):
        p.count((shaded[cell] for cell in column), half)
        for row, cell in enumerate(column):
            falls[cell] = [
                p.at_least(far + 1, (-shaded[c] for c in column[row + 1 :])) for far in range(half)
            ]
    for a, b in grid.pairs:
        if clues.region_of[a] == clues.region_of[b]:
            for one, other in zip(falls[a], falls[b], strict=True):
                p.same(one, other, when=[shaded[a], shaded[b]])

    shaded.show()
    return shaded


GENRE = Genre(
    id="stostone",
    names=("Stostone", "Sto-Stone", "ストストーン"),
    tags=("stostone",),
    summary="Shade one stone in each region, of the size of its number if it has one. Stones share no "
    "side. If they all fall straight down, they fill exactly the lower half of the grid.",
    statements=(
        "Shade a single group of connected cells in each region.",
        "Shaded cells may not share an edge across a region border.",
        "Shaded groups may not share a border.",
        "A number gives the count of shaded cells in its region.",
        "Numbered regions must contain the indicated amount of shaded cells.",
        "Numbers may be shaded.",
        "If all shaded groups fall straight down without changing shape, they completely fill the bottom "
        "half of the grid.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("stostone", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("shade",),
    holes=False,
    inner_borders=("inner-walls",),
    example=lambda: sketch(
        """
            1 . . . .
            5 . . . .
            . . . . .
            . . . . .
        """,
        regions="""
            a a a a a
            b c c c c
            b c b d d
            b b b b d
        """,
    ),
)
