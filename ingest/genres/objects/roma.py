from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.arrows import ARROWS, Arrows
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    arrows = Arrows(p, clues, cells=clues.grid.without(clues.circles).cells)

    # No region repeats a direction.
    for region in clues.regions:
        arrows.no_repeats(cell for cell in region if cell not in clues.circles)

    # All roads lead to a circle.
    for arrives in arrows.lead_to(clues.circles, arrows.cells).values():
        p.require(arrives)

    arrows.show()
    return ()


GENRE = Genre(
    id="roma",
    names=("Roma", "Rome", "ろーま"),
    summary="Put an arrow in every empty cell, so that no region repeats a direction and the arrows lead "
    "from every cell to a circle.",
    statements=(
        "Place an arrow pointing up, down, left or right in each empty cell.",
        "A region may not contain the same arrow twice.",
        "Following the arrows from any cell must lead to a circle.",
        "Some arrows are given.",
        "No two arrows in the same region point in the same direction.",
    ),
    form=Form(Borders(), ARROWS, Symbols(("circle",))),
    link=pz.Layout("roma rome", pz.BORDERS, pz.Coded(pz.DECIMAL, pz.pointing(":arrow") | {5: "*"})),
    rules=rules,
    answer=("arrow",),
    example=lambda: sketch(
        """
            .       .       .       *
            .       .       :arrow^ .
            .       .       .       .
            .       :arrow< .       .
        """,
        regions="""
            a a b b
            c c b d
            c e b d
            f e d d
        """,
    ),
)
