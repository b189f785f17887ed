from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid)

    # A number counts the shaded cells at its corner.
    for corner, number in p.each(clues.all_numbers):
        p.count((shaded[cell] for cell in grid.cells_at(corner)), number)

    # Unshaded cells are connected.
    wet = [(n, cells) for at, n in clues.all_numbers.items() if n < len(cells := grid.cells_at(at))]
    connected(p, grid, shaded.opposite, among=min(wet)[1] if wet else None)

    shaded.show()
    return shaded


GENRE = Genre(
    id="creek",
    names=("Creek", "クリーク"),
    tags=("creek",),
    summary="Shade cells and leave the rest connected. A number counts the shaded cells that touch its "
    "corner.",
    statements=(
        "Shade some cells so that all unshaded cells are connected.",
        "A number gives the count of shaded cells that it touches.",
        "A number in a circle tells how many of the cells around it are shaded.",
    ),
    form=Form(Text(r"[0-4?]", on=Place.VERTEX), decoration=Decoration.RINGED),
    link=pz.Layout(
        "creek",
        pz.Coded(pz.SMALL, pz.number, pz.vertices),
        old={"d": pz.Coded(pz.ONE_EACH, pz.number, pz.vertices)},
    ),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        fine="""
            + . + . + . + . +
            . . . . . . . . .
            + . 3 . + . 3 . +
            . . . . . . . . .
            + . + . + . + . 1
            . . . . . . . . .
            + . 3 . 2 . + . +
            . . . . . . . . .
            + . + . + . + . 1
        """
    ),
)
