from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.polyominous import unequal_areas
from ingest.rules.regions import half_turn_regions
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    # A number is its region's area, and equal areas never share an edge.
    division = unequal_areas(p, clues)
    half_turn_regions(p, clues, division)

    division.show_areas(printed=clues.numbers)
    return division


GENRE = Genre(
    id="symmetry-area",
    names=("Symmetry Area", "Symmetry Fillomino", "シンメトリーエリア"),
    summary="Fillomino in which every region is unchanged by a half turn.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells.",
        "A number gives the size of its region.",
        "Two regions of the same size may not share an edge.",
        "A region may contain any number of clues, or none.",
        "Each region must have 180° rotational symmetry.",
    ),
    form=Form(Text(), Borders(regions=False), decoration=Decoration.TINT, black_holes=True),
    link=pz.Layout("symmarea", pz.NUMBERS, pz.IfAny(pz.BORDERS)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        . 4 4 .
        . 4 . .
        . . . .
        3 3 . 6
    """),
)
