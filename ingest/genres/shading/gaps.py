from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import apart
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)

    # Each line has two shaded cells, and none touch.
    for line in grid.lines():
        p.count((shaded[cell] for cell in line), 2)
    apart(p, grid, shaded, corners_too=True)

    # A number is the gap between them.
    for _, (line, gap) in p.each(clues.line_numbers):
        for index, cell in enumerate(line):
            partners = (line[i] for i in (index - gap - 1, index + gap + 1) if 0 <= i < len(line))
            p.require(-shaded[cell], *(shaded[other] for other in partners))

    shaded.show()
    return shaded


GENRE = Genre(
    id="gaps",
    names=("Gaps", "Gappy"),
    summary="Shade two cells in each row and column, so that none touch, even at a corner. A number "
    "counts the unshaded cells between the two of its line.",
    statements=(
        "Shade exactly two cells in each row and column.",
        "Shaded cells may not touch, not even diagonally.",
        "A number outside the grid gives the count of unshaded cells between the two shaded cells of its "
        "row or column.",
    ),
    form=Form(Text(on=Place.OUTSIDE, of_line=True)),
    rules=rules,
    answer=("shade",),
    holes=False,
    example=lambda: sketch(
        """
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
        """,
        top=". . 1 . 1 . . . 6",
        left="1 . . . 1 . . . .",
    ),
)
