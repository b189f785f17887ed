from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import loop_or_shade
from ingest.rules.shading import count_shaded, counted_neighbours
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> tuple[Loop, Shading]:
    loop, shaded = loop_or_shade(p, clues, closed=clues.texts)

    # A number counts the shaded cells beside it.
    for cell, number in p.each(clues.numbers):
        count_shaded(p, shaded, counted_neighbours(p, clues.grid, cell), number)

    loop.show()
    shaded.show()
    return loop, shaded


GENRE = Genre(
    id="koburin",
    names=("Koburin", "コブリン"),
    tags=("koburin",),
    summary="Shade some cells, no two side by side, and draw one loop through all the other empty cells. "
    "A number counts the shaded cells beside it.",
    statements=(
        "Draw a loop that passes through all the remaining empty cells.",
        "Shade all the cells that the loop does not visit.",
        "Shade some cells so that no two shaded cells share an edge.",
        "Clues cannot be shaded.",
        "The loop may not pass through clues or shaded cells.",
        "A number gives the count of shaded cells that are orthogonally adjacent to it.",
    ),
    form=Form(Text(r"[0-8?]"), decoration=Decoration.BLOCKS),
    link=pz.Layout(
        "koburin", pz.Coded(pz.SMALL, pz.number), flags={"m": "minesweeper", "o": "shade-outside", "b": None}
    ),
    rules=rules,
    answer=("line", "shade"),
    example=lambda: sketch("""
        . . 0 0
        . . . .
        . . . .
        . . 1 .
    """),
)
