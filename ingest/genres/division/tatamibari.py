from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.geometry.shapes import extent
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rectangles import clued_rectangles
from ingest.rules.regions import no_four_corners
from ingest.solver.clues import Clues
from ingest.solver.division import Division, Piece
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    def fits(cell: Cell, block: Piece) -> bool:
        height, width = extent(block)
        return clues.texts[cell] in ("?", "+" if height == width else "-" if height < width else "|")

    cover = clued_rectangles(p, clues.squares, clues.texts, fits)
    no_four_corners(p, cover)

    cover.show()
    return cover


GENRE = Genre(
    id="tatamibari",
    names=("Tatamibari", "タタミバリ"),
    tags=("tatamibari",),
    summary="Divide the grid into rectangles, each holding one sign: + in a square, - in one wider than "
    "high, and | in one higher than wide. No four rectangles meet at a vertex.",
    statements=(
        "Divide the grid into rectangles.",
        "Each region contains exactly one clue or symbol.",
        "A plus sign lies in a square.",
        "A horizontal bar lies in a rectangle that is wider than it is tall.",
        "A vertical bar lies in a rectangle that is taller than it is wide.",
        "Four regions may not meet at a corner: borders may not form a four-way intersection.",
        "A region with a plus is a square.",
        "A region with a horizontal bar is wider than tall.",
        "A region with a vertical bar is taller than wide.",
    ),
    form=Form(Text(r"[-+|?]"), black_holes=True),
    link=pz.Layout("tatamibari", pz.spelled({"1": "'|'", "2": "'-'", "3": "'+'", ".": "?"}, skip="g")),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        .   .   '+' .
        .   '+' .   .
        .   .   '-' .
        .   .   .   '|'
    """),
)
