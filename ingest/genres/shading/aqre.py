from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.shading import count_in_regions, no_run
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid)
    unshaded = shaded.opposite

    # A number counts the shaded cells of its region.
    count_in_regions(p, clues, shaded)

    # No four in a line have one colour.
    for colour in (shaded, unshaded):
        no_run(p, grid, colour, 4)

    # It follows that every bar of four uses up a cell of each colour. Search alone can't count that in a
    # large region, so say what is left over.
    fours = sorted(grid.runs(4), key=lambda cells: cells[0][0] != cells[1][0])
    for _, (region, number) in p.each(clues.region_numbers):
        loose, bars = set(region), []
        for cells in fours:
            if loose.issuperset(cells):
                loose.difference_update(cells)
                bars.append(cells)
        for colour, total in ((shaded, number), (unshaded, len(region) - number)):
            if len(bars) <= total < 2 * len(bars):
                extra = [p.at_least(n, [colour[cell] for cell in cells]) for cells in bars for n in (2, 3)]
                p.count(extra + [colour[cell] for cell in sorted(loose)], total - len(bars))

    # Shaded cells are connected. One of any four in a row is shaded.
    connected(p, grid, shaded, among=fours[0] if fours else None)

    shaded.show()
    return shaded


GENRE = Genre(
    id="aqre",
    names=("Aqre",),
    tags=("aqre",),
    summary="Shade one connected area. A number counts the shaded cells of its region. No four "
    "consecutive cells of a row or column have the same colour.",
    statements=(
        "All shaded cells are connected.",
        "A number gives the count of shaded cells in its region.",
        "There is no run of four consecutive shaded or unshaded cells.",
        "No row or column has four consecutive cells of the same colour.",
        "Numbers may be shaded.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("aqre", pz.BORDERS, pz.ROOM_NUMBERS, flags={"b": "border-rule"}),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . . .
            . 5 . 2 .
            . . . . .
            3 . . . .
            . . 3 2 3
        """,
        regions="""
            a b b c c
            a b b c d
            a b b e d
            a b e e d
            f f f e d
        """,
    ),
)
