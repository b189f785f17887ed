from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.rings import clues_give_runs
from ingest.rules.shading import no_2x2
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid, never=clues.texts)

    # A clue gives the runs of shaded cells round it.
    clusters = clues.clusters(p.all_of)
    clues_give_runs(p, grid, clusters, shaded)

    # The wall is connected and fills no 2x2. Some of it is sure to lie round the largest clue.
    sizes = {cell: sum(int(text) for text in clue if text != "?") for cell, clue in clusters.items()}
    largest = max(sizes, key=sizes.__getitem__, default=None)
    connected(p, grid, shaded, among=grid.around(largest) if largest and sizes[largest] else None)
    no_2x2(p, grid, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="tapa",
    names=("Tapa", "タパ"),
    tags=("tapa",),
    summary="Shade one connected wall that fills no 2x2 block. A cell's numbers are the lengths of the "
    "separate runs of shaded cells among the eight around it, in any order.",
    statements=(
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Clues cannot be shaded.",
        "The numbers give the lengths of the runs of shaded cells in the eight cells around them.",
        "Runs of shaded cells are separated by at least one unshaded cell.",
        "The numbers may be in any order.",
        "Numbers give the lengths of the consecutive shaded blocks in the cells around them.",
        "If a cell has several numbers, at least one white cell lies between their black groups.",
        "There are no wall segments on cells with numbers.",
        "Each number stands for one group of consecutive black cells around it, diagonally too.",
        "Different groups are separated by white cells.",
        "The numbers count the black cells that neighbour them horizontally, vertically and diagonally.",
        "The order of the numbers is irrelevant.",
        "With more than one number in a cell, there is at least one white cell between the black blocks.",
        "A clue gives the sizes of the shaded groups in the ring of eight cells around it, in any order.",
        "A question mark may be any number greater than 0.",
    ),
    form=Form(Text(r"[0-8?]", each=4), decoration=Decoration.TINT),
    link=pz.Layout("tapa", pz.Coded(pz.CLUSTERS, pz.numbers)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        .   .   3   .   .   .
        .   .   .   .   .   .
        .   .   .   .   .   .
        5   .   .   .   3,3 .
        .   .   1,5 .   .   .
        .   .   .   .   .   .
    """),
)
