from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.params.shapes import SHAPES
from ingest.rules.banks import lay_bank, no_pieces_meet, uncovered_clues
from ingest.rules.nearest import arrows_show_the_nearest
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    pieces = lay_bank(p, clues, avoiding=uncovered_clues(p, clues), whole=False)
    no_pieces_meet(p, pieces, clues.grid.around)

    # The nearest covered cells lie just where the arrows point.
    arrows_show_the_nearest(p, clues, pieces.covered)

    pieces.covered.show()
    return pieces.covered


GENRE = Genre(
    id="pentopia",
    names=("Pentopia",),
    tags=("pentopia",),
    summary="Place some of the given shapes, each at most once and turned or reflected at will, so that "
    "none touch, even at a corner, or cover a clue. A clue's arrows are all the directions in "
    "which the nearest covered cell is closest.",
    statements=(
        "Place some shapes of the bank given outside the grid, each at most once.",
        "Shade some pentominoes so that no shape is repeated.",
        "Shapes may be rotated and reflected.",
        "Shapes may not touch each other, not even diagonally.",
        "Cells with clues cannot be shaded.",
        "The arrows of a clue show all the directions in which a shaded cell is closest to it, looking "
        "horizontally and vertically.",
        "Rotations and reflections count as the same.",
        "At least one shaded cell lies in the direction of an arrow.",
        "The arrows of a clue show all the orthogonal directions that tie for having a shaded cell closest "
        "to the clue.",
    ),
    form=Form(Symbols(("arrow",), directions=STRAIGHT, each=4), Text(r"\?"), params=("shapes",)),
    link=pz.Layout("pentopia", pz.Coded(pz.NUM, pz.arrow_set), pz.Beside(SHAPES), flags={"t": "transparent"}),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            .               .               .               .               .
            :arrowv         .               .               :arrow<,:arrow^ .
            .               .               .               .               .
            .               .               :arrow<         .               :arrow<,:arrow^
            .               .               .               .               .
        """,
        shapes=[["###", "#.."], ["###", ".#."], ["##", "##"]],
    ),
)
