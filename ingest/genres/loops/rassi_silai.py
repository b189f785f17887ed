from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Shades
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import white_regions
from ingest.rules.shading import apart
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Lines:
    white = clues.grid.without(clues.shades)
    ropes = Lines(p, white, lambda edge: edge not in clues.borders)
    for cell in white.cells:
        ropes.limit_degree(cell, (1, 2))
    ends = {cell: -p.at_least(2, exits.values()) for cell, exits in ropes.exits.items()}

    # Each region has one rope, with two ends, through all its cells.
    regions = white_regions(clues)
    for region in regions:
        p.count((ends[cell] for cell in region), 2)
    ropes.all_joined_to({region[0]: p.true for region in regions}, dict.fromkeys(white.cells, p.true))

    # Ends do not touch, even at a corner.
    apart(p, white, ends, corners_too=True)

    ropes.show()
    return ropes


GENRE = Genre(
    id="rassi-silai",
    names=("Rassi Silai",),
    tags=("rassi silai",),
    summary="In each region draw one path through all its cells. No two ends of paths touch, even at a "
    "corner.",
    statements=(
        "Within each region, thread a rope through all cells.",
        "Draw one path in each region that visits all of its cells.",
        "Paths may not cross region borders or pass through black cells.",
        "No two cells containing endpoints of the ropes may touch each other, not even diagonally.",
        "The ends of paths may not touch, not even diagonally.",
    ),
    form=Form(Borders(), Shades()),
    link=pz.Layout("rassi", pz.BORDERS, pz.IfAny(pz.BLACK_CELLS)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        regions="""
            a b b c c
            a b b c c
            a b b c c
            a b b c c
        """,
    ),
)
