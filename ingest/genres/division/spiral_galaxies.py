from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.symmetry import symmetric_regions
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    # Each region holds one circle, its centre of half-turn symmetry.
    division = symmetric_regions(p, clues.squares, dict.fromkeys(clues.symbols))

    division.show()
    return division


GENRE = Genre(
    id="spiral-galaxies",
    names=(
        "Spiral Galaxies",
        "Spiral Galaxy",
        "Galaxies",
        "Galaxy",
        "Tentai Show",
        "Tentaisho",
        "Tentai Sho",
        "Sym-a-Pix",
        "天体ショー",
        "Galaxien",
    ),
    tags=("spiralgalaxies",),
    summary="Divide the grid into regions, each holding one circle and looking the same after a half turn "
    "about it.",
    statements=(
        "Divide the grid into regions, each containing exactly one circle.",
        "Each region, or galaxy, contains exactly one dot.",
        "Each region has 180 degree rotational symmetry around its circle.",
        "The dot is the centre of its region's rotational symmetry.",
        "A region looks the same after a half turn.",
        "Each galaxy has exactly one circle, at its centre of rotational symmetry.",
        "Each region looks the same when it is rotated about its dot.",
    ),
    form=Form(Symbols(("circle",), on=Place.CELL | Place.EDGE | Place.VERTEX), black_holes=True),
    link=pz.Layout("tentaisho", pz.Coded(pz.DOTS, pz.dot, pz.half_steps), pz.IfAny(pz.HOLES)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        fine="""
            + . + . + . + . + . +
            . o . . . . . o . o .
            + . + . + . + . + . +
            . . . . . . o . . . .
            + . + . + . + . + . +
            . o . . . . . . . . .
            + . + . + . + . + . +
            . . . . . . o . . . .
            + . + . + . + . + . +
            . . . o . . . . . . .
            + . + . + . + . + . +
        """
    ),
)
