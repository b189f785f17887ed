from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.numbering import equals_apart, filled
from ingest.rules.symbols import THREE_SHAPES, Shapes
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    shapes = Shapes(p, clues, THREE_SHAPES, blank=True)

    # Each region has each shape once.
    for region in clues.regions:
        shapes.each_once(region, THREE_SHAPES)

    # Equal shapes never touch, and the filled cells are connected.
    equals_apart(shapes, clues.grid.around)
    connected(p, clues.grid, filled(p, shapes), among=min(clues.regions, key=len))

    shapes.show()
    return ()


GENRE = Genre(
    id="hakoiri",
    names=("Hakoiri", "Hakoiri-masashi", "はこいり○△□"),
    summary="Put one circle, one triangle and one square in each region. Equal shapes never touch, even "
    "at a corner, and the filled cells are connected.",
    statements=(
        "Place some circles, triangles and squares in the grid so that each cell contains at most one shape.",
        "The cells containing shapes form one orthogonally connected area.",
        "Each region contains exactly one of each shape.",
        "Two copies of the same shape may not touch each other, not even diagonally.",
        "Some shapes are given.",
        "Place exactly one circle, one triangle and one square into each region.",
    ),
    form=Form(Borders(), Symbols(THREE_SHAPES)),
    link=pz.Layout("hakoiri", pz.BORDERS, pz.Coded(pz.DECIMAL, pz.symbols(*THREE_SHAPES))),
    rules=rules,
    answer=THREE_SHAPES,
    example=lambda: sketch(
        """
            .         .         .         .
            :square   :triangle :square   .
            :circle   .         .         .
            .         .         .         .
        """,
        regions="""
            a a b c
            a a b c
            a b b c
            a b c c
        """,
    ),
)
