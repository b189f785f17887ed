from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import area_of_size
from ingest.rules.shading import no_2x2, scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid, always=clues.shades)

    # Shaded cells share no side. The rest are connected and fill no 2x2.
    scattered(p, shaded)
    no_2x2(p, grid, shaded.opposite)

    # A number is the size of its diagonal group.
    def diagonals(cell: Cell) -> list[Cell]:
        return [other for other in grid.around(cell) if other not in grid.neighbours(cell)]

    for cell, number in p.each(clues.numbers):
        area_of_size(p, diagonals, shaded, cell, number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="aquapelago",
    names=("Aquapelago", "アクアペラゴ"),
    tags=("aquapelago",),
    summary="Shade cells that share no side. The unshaded cells are connected and fill no 2x2 block. A "
    "number is shaded, and counts the cells of its diagonally connected shaded group.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "No 2x2 area is entirely unshaded.",
        "Clues must be shaded.",
        "A number gives the size of the diagonally connected group of shaded cells that it belongs to.",
    ),
    form=Form(Shades(), Text(on_shade=True)),
    link=pz.Layout("aquapelago", pz.Coded(pz.NUM, pz.wall)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        .  .  .  #3 .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  #1 .  .  .
    """),
)
