from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.sightlines import runs_as_stacked
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)

    # The clues are a line's runs, in order. A `?` is a run of any length.
    for at, (cells, texts) in p.each(clues.outside):
        runs_as_stacked(p, at, [shaded[cell] for cell in cells], texts)

    # A line with no clue is empty.
    for r, c in grid.cells:
        for ends in (((r, -1), (r, grid.cols)), ((-1, c), (grid.rows, c))):
            if clues.outside.keys().isdisjoint(ends):
                p.forbid(shaded[r, c])

    shaded.show()
    return shaded


GENRE = Genre(
    id="nonogram",
    names=(
        "Nonogram",
        "Nonograms",
        "Paint by Numbers",
        "Picross",
        "Griddlers",
        "Griddler",
        "Hanjie",
        "Japanese Crossword",
        "ののぐらむ",
        "お絵かきロジック",
        "イラストロジック",
        "Nonogramm",
        "Logimage",
        "Japanse puzzel",
        "Malovaná křížovka",
        "数织",
    ),
    tags=("nonogram",),
    summary="Shade cells so that the numbers outside each row and column are the lengths of its runs of "
    "shaded cells, in order.",
    statements=(
        "The numbers outside the grid give the lengths of the runs of shaded cells in their row or column, "
        "in order.",
        "Runs of shaded cells are separated by at least one unshaded cell.",
        "A row or column without clues has no shaded cells.",
        "An unmarked row or column is empty.",
        "The shaded cells form a picture.",
        "The numbers beside a row or column give the lengths of its shaded blocks, in order.",
        "The clues to the left of a row and on top of a column give the lengths of its contiguous blocks "
        "of black cells, in order.",
        "There is a gap of at least one cell between runs.",
        "The blocks are in the same order as the numbers, with at least one empty cell between them.",
    ),
    form=Form(
        Text(on=Place.OUTSIDE, stacked=True, of_line=True),
        decoration=Decoration.GUIDE_LINES | Decoration.TINT,
    ),
    link=pz.Layout("nonogram", pz.Coded(pz.NUM, pz.number, pz.stacks), stacks_unknowns=False),
    rules=rules,
    answer=("shade",),
    holes=False,
    example=lambda: sketch(
        """
            . . . . .
            . . . . .
            . . . . .
            . . . . .
            . . . . .
        """,
        top="1 4 3,1 4 1",
        left="1 3 5 1,1 3",
    ),
)
