from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.params.total import TOTAL
from ingest.rules.numbering import add_up
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    empty = clues.squares.without(clues.texts)
    mines = Digits(p, dict.fromkeys(empty.cells, (1, 2)), blank=True)

    for cell, number in p.each(clues.givens):
        add_up(p, mines, empty.around(cell), number)
    if (total := clues.optional_param(TOTAL)) is not None:
        add_up(p, mines, empty.cells, total)

    mines.show()
    return ()


GENRE = Genre(
    id="double-minesweeper",
    names=("Double Minesweeper", "Minesweeper Double"),
    summary="Put one or two mines in some empty cells. A number counts the mines in the eight cells round "
    "it.",
    statements=(
        "Place mines into some empty cells, at most two mines in each cell.",
        "Each cell may contain zero, one or two mines.",
        "A number gives the count of mines in the eight cells around it.",
        "Mines may not be placed in cells with numbers.",
        "The total number of mines may be given.",
    ),
    form=Form(Text(r"[0-9]|1[0-6]|\?"), params=("total",), decoration=Decoration.BLOCKS),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        3 4 . .
        . . 5 .
        3 5 . 3
    """),
)
