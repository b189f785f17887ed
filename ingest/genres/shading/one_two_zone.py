from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import clued_areas
from ingest.rules.groups import count_beside, one_or_two_cells
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid, never=clues.texts)
    singles = one_or_two_cells(p, grid, shaded)

    # Each zone holds one clue, which counts the single cells beside it.
    zones = clued_areas(p, grid, shaded.opposite, dict.fromkeys(clues.texts))
    for cell, number in p.each(clues.numbers):
        count_beside(p, grid, zones[cell], singles, number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="one-two-zone",
    names=("One Two Zone",),
    summary="Shade single cells and dominoes that share no side. Each unshaded area holds one clue, which "
    "counts the single cells that share a side with the area.",
    statements=(
        "Each group of shaded cells has one or two cells.",
        "Clues cannot be shaded.",
        "Each unshaded area contains exactly one clue.",
        "A number gives the count of single shaded cells that share an edge with its unshaded area.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        1 . . .
        . . 1 .
        . . . 2
        . . 3 .
    """),
)
