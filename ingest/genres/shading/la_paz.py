from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.paving import cover_the_unshaded
from ingest.rules.shaded_clues import unshaded_clues
from ingest.rules.shading import apart
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded, clues = unshaded_clues(p, clues, grid)

    # Shaded cells share no side, and dominoes cover the rest.
    apart(p, grid, shaded)
    dominoes = cover_the_unshaded(p, shaded, grid.pairs)

    # A number counts along its domino.
    for cell, number in p.each(clues.numbers):
        for other, joined in dominoes.joins[cell].items():
            line = grid.row(cell[0]) if other[0] == cell[0] else grid.col(cell[1])
            p.count((shaded[each] for each in line), number, when=[joined])

    shaded.show()
    return shaded


GENRE = Genre(
    id="la-paz",
    names=("La Paz",),
    tags=("la paz",),
    summary="Shade cells that share no side, and divide the rest into dominoes. A number in a flat domino "
    "counts the shaded cells of its row, and one in an upright domino those of its column.",
    statements=(
        "Shaded cells may not share an edge.",
        "Divide the remaining unshaded cells into two-cell regions.",
        "Clues cannot be shaded.",
        "A clue in a horizontal region gives the count of shaded cells in the same row as the clue.",
        "A clue in a vertical region gives the count of shaded cells in the same column as the clue.",
        "A region may contain any amount of clues.",
        "A clue counts the shaded cells that lie entirely within the same row or column as the region that "
        "contains it.",
        "Divide the remaining cells into dominoes.",
        "A clue in a horizontal domino gives the count of shaded cells in its row.",
        "A clue in a vertical domino gives the count of shaded cells in its column.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS, black_holes=True),
    link=pz.Layout("lapaz", pz.NUMBERS, pz.IfAny(pz.HOLES), flags={"l": "yajisan-kazusan"}),
    rules=rules,
    answer=("shade", "border"),
    example=lambda: sketch("""
        . 0 1 . .
        . . . . .
        1 . . 0 .
        . . . . 2
    """),
)
