from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.shading import scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)
    scattered(p, shaded)

    # A dot touches one shaded cell.
    for at, _ in p.each(clues.symbols):
        p.count((shaded[cell] for cell in grid.cells_at(at)), 1)

    # No three in succession are evenly spaced.
    for gap in range(1, (max(grid.rows, grid.cols) + 1) // 2):
        for run in grid.runs(2 * gap + 1):
            p.forbid(*(-shaded[cell] if index % gap else shaded[cell] for index, cell in enumerate(run)))

    shaded.show()
    return shaded


GENRE = Genre(
    id="no-three",
    names=("No Three", "ノースリー"),
    tags=("no three",),
    summary="Shade cells that share no side and leave the rest connected. Each dot touches exactly one "
    "shaded cell. No three successive shaded cells of a row or column are evenly spaced.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "Each circle touches exactly one shaded cell, no more and no fewer.",
        "Three consecutive shaded cells within the same row or column may not be evenly spaced.",
        "Every dot touches exactly one shaded cell.",
    ),
    form=Form(Symbols(("circle",), on=Place.CELL | Place.EDGE | Place.VERTEX)),
    link=pz.Layout("nothree", pz.Coded(pz.DOTS, lambda colour: "o", pz.half_steps)),
    rules=rules,
    answer=("shade",),
    holes=False,
    example=lambda: sketch(
        fine="""
            + . + . + . + . +
            . . . . . . o . .
            + . o . + . + o +
            . . . o . . . . .
            + . + . + . o . +
            . . . . . . . . .
            + . + . o . o . +
            . o . . . . . . .
            + . + . + . + . +
        """
    ),
)
