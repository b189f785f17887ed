from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.symmetry import symmetric_regions
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    # Each region holds one circle, and is symmetric in its line, or about its centre if it has no line.
    mirrors = {at: circle.direction for at, circle in clues.symbols.items()}
    division = symmetric_regions(p, clues.squares, mirrors)

    division.show()
    return division


GENRE = Genre(
    id="mirror-universe",
    names=("Mirror Universe",),
    summary="Divide the grid into regions, each holding one circle. A plain circle is its region's centre "
    "of half-turn symmetry; a circle with a line has a region that is its own mirror image in that "
    "line.",
    statements=(
        "Divide the grid into regions, each containing exactly one circle.",
        "A region with a plain circle has 180 degree rotational symmetry around it.",
        "A region whose circle has a line has mirror symmetry across that line.",
    ),
    form=Form(
        Symbols(
            ("circle",),
            on=Place.CELL | Place.EDGE | Place.VERTEX,
            directions=(None, "up", "right", "up-right", "up-left"),
        ),
        black_holes=True,
    ),
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        fine="""
            + . + . +             . + . + .               +
            . . . . .             . . . . .               .
            + . + . +             . + . + o               +
            . . . . :circle/up    . . . . .               .
            + . + . +             . + . + .               +
            . . . . .             . . . . .               .
            + . + . +             . + . + .               +
            . . . . :circle/right . . . . :circle/up-left .
            + . + . +             . + . + .               +
            . . . . .             . . . . o               .
            + . + . +             . + . + .               +
        """
    ),
)
