from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.params.total import TOTAL
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Pieces:
    mine = Pieces(p, clues.grid, never=clues.texts)

    # A number counts the mines around it.
    for cell, number in p.each(clues.numbers):
        p.count((mine[other] for other in clues.grid.around(cell)), number)

    if (total := clues.optional_param(TOTAL)) is not None:
        p.count(mine.values(), total)

    mine.show("circle")
    return mine


GENRE = Genre(
    id="minesweeper",
    names=(
        "Minesweeper",
        "Mines",
        "マインスイーパー",
        "マインスイーパ",
        "Minensuche",
        "Démineur",
        "Mijnenveger",
        "Hledání min",
        "扫雷",
    ),
    tags=("minesweeper",),
    summary="Place mines in some empty cells. A number counts the mines in the eight cells around it. The "
    "total may be given.",
    statements=(
        "Place mines in some empty cells, at most one in each.",
        "A number gives the count of mines in the eight cells around it.",
        "A number tells how many mines touch its cell, diagonally too.",
        "Cells with numbers cannot contain mines.",
        "The total of mines is given.",
        "The total of mines may be given.",
        "A question mark clue stands for an unknown amount of mines.",
        "Place the given number of mines.",
    ),
    form=Form(Text(r"[0-8?]"), params=("total",), decoration=Decoration.BLOCKS),
    link=pz.Layout("mines", pz.NUMBERS),
    rules=rules,
    answer=("circle",),
    example=lambda: sketch("""
        . 4 . . 2
        . . . . 4
        2 2 . . .
        . 1 . . .
        . . 3 . 2
    """),
)
