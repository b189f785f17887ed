from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rectangles import numbered_rectangles
from ingest.rules.tiles import sides_on_the_edge
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    cover = numbered_rectangles(
        p, clues, lambda cell, block, n: sides_on_the_edge(clues.grid, cell, block) == n
    )

    cover.show()
    return cover


GENRE = Genre(
    id="nawabari",
    names=("Nawabari", "Territory", "なわばり"),
    summary="Divide the grid into rectangles, each holding one number. It counts the sides of its cell "
    "that are region edges, the outline included.",
    statements=(
        "Divide the grid into rectangles.",
        "Each region contains exactly one number.",
        "A number counts how many of the four edges of its cell are region borders or grid borders.",
    ),
    form=Form(Text(r"[0-4?]"), black_holes=True),
    link=pz.Layout("nawabari", pz.Coded(pz.DECIMAL, pz.number)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . 3 . .
        3 . . 2
        3 . 2 .
        . . 3 .
    """),
)
