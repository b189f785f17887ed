from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import squares_out_of_sight
from ingest.rules.shading import count_shaded
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)

    # Squares of one size do not see each other.
    squares_out_of_sight(p, grid, shaded)

    # A number counts the shaded cells of its cross.
    for cell, number in p.each(clues.numbers):
        count_shaded(p, shaded, [cell, *grid.neighbours(cell)], number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="look-air",
    names=("Look-Air", "Rukkuea", "るっくえあ"),
    tags=("look-air",),
    summary="Shade squares that share no side. Two of one size never face each other over unshaded cells. "
    "A number counts the shaded cells among its own and the four beside it.",
    statements=(
        "All connected areas of shaded cells form perfect squares.",
        "Two squares of the same size may not have a direct view of one another, with a straight line of "
        "unshaded cells between them.",
        "Two squares of the same size may be in the same row or column.",
        "A number gives the count of shaded cells that share an edge with it, including itself.",
        "Numbers may be shaded.",
        "A number counts the shaded cells that share at least one edge with it, including itself.",
        "A number counts the shaded cells among the five in the cross around it.",
        "Shaded squares of the same size may not have an unobstructed row of unshaded cells between them.",
        "Such squares may be in the same row or column.",
    ),
    form=Form(Text(r"[0-5?]"), decoration=Decoration.RINGS),
    link=pz.Layout("lookair", pz.Coded(pz.DECIMAL, pz.number)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . .
        . . . . .
        . . . . .
        . . . . .
        . 4 . 4 .
    """),
)
