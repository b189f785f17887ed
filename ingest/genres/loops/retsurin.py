from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import loop_or_shade
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> tuple[Loop, Shading]:
    grid = clues.squares
    loop, shaded = loop_or_shade(p, clues, closed=clues.texts)

    # Just one of a number's row and column has so many shaded cells.
    for (row, col), number in p.each(clues.numbers):
        lines = ([shaded[cell] for cell in line] for line in (grid.row(row), grid.col(col)))
        p.count((p.all_of((p.at_least(number, lits), -p.at_least(number + 1, lits))) for lits in lines), 1)

    loop.show()
    shaded.show()
    return loop, shaded


GENRE = Genre(
    id="retsurin",
    names=("Retsurin",),
    summary="Shade some cells, no two side by side, and draw one loop through all the other empty cells. "
    "A number counts the shaded cells of its row or of its column, but not both.",
    statements=(
        "Draw a loop that passes through all the remaining empty cells.",
        "Shade all the cells that the loop does not visit.",
        "Shade some cells so that no two shaded cells share an edge.",
        "Clues cannot be shaded.",
        "The loop may not pass through clues or shaded cells.",
        "A number gives the count of shaded cells in either its row or its column, but not both.",
    ),
    form=Form(Text(), decoration=Decoration.BLOCKS),
    link=pz.Layout("retsurin", pz.NUMBERS, flags={"o": "shade-outside", "b": None}),
    rules=rules,
    answer=("line", "shade"),
    example=lambda: sketch("""
        . . . .
        . . . 0
        0 . . .
        . . . .
    """),
)
