from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation.forms import EDGE_ARROWS, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import path_between_doors
from ingest.rules.shading import no_2x2
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import OpenPath


def rules(p: Program, clues: Clues) -> OpenPath:
    for edge in clues.symbols:
        if edge not in clues.grid and clues.grid.is_inner_edge(edge):
            raise Invalid(f"The arrow at {list(edge)} is not on the outline.")

    # The path passes every crystal, and fills no 2x2 block.
    path = path_between_doors(p, clues)
    path.visit(clues.circles)
    no_2x2(p, clues.grid, path.visits)

    path.show()
    return path


GENRE = Genre(
    id="crystal-mine",
    names=("Crystal Mine",),
    summary="Draw one path between the two arrows through every crystal, never using all four cells of a "
    "2x2 block.",
    statements=(
        "Draw a path that connects the two arrows.",
        "The path must collect every crystal.",
        "The path passes through every circle.",
        "The path may not occupy all four cells in any 2x2 area.",
    ),
    form=Form(Symbols(("circle",)), EDGE_ARROWS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . * * *
            * * . *
            * . . .
            * * . *
        """,
        at={(-0.5, 2): ":arrowv", (-0.5, 3): ":arrow^"},
    ),
)
