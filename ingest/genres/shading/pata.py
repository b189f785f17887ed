from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rings import clues_give_runs
from ingest.rules.shading import wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid, never=clues.texts)
    wall(p, shaded)

    # A clue gives the runs of unshaded cells round it.
    clues_give_runs(p, clues.grid, clues.clusters(p.all_of), shaded.opposite)

    shaded.show()
    return shaded


GENRE = Genre(
    id="pata",
    names=("Pata",),
    tags=("pata",),
    summary="Shade one connected wall that fills no 2x2 block. A cell's numbers are the lengths of the "
    "separate runs of unshaded cells among the eight around it, where clue cells count as "
    "unshaded.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Clues cannot be shaded.",
        "The numbers give the lengths of the blocks of consecutive unshaded cells in the eight cells "
        "around them.",
        "Clue cells are treated as unshaded.",
        "The numbers may be in any order.",
        "Clue cells count as unshaded.",
    ),
    form=Form(Text(r"[0-8?]", each=4), decoration=Decoration.TINT),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        .   .   1,3 .   2
        .   .   .   .   .
        .   .   .   .   .
        1   .   .   1   .
        .   .   .   1   .
    """),
)
