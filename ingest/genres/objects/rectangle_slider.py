from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.blocks import all_rectangles
from ingest.rules.slides import slide_by_numbers
from ingest.solver.clues import Clues
from ingest.solver.moves import Moves
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Moves:
    grid = clues.squares
    moves = slide_by_numbers(p, clues, clues.shades)

    # The tiles end in rectangles, none alone.
    all_rectangles(p, grid, moves.final)
    for cell, tile in moves.final.items():
        p.require(-tile, *(moves.final[other] for other in grid.neighbours(cell)))

    moves.show()
    return moves


GENRE = Genre(
    id="rectangle-slider",
    names=("Rectangle-Slider", "Shikaku Slider", "四角スライダー"),
    summary="Slide black tiles in straight lines, on tracks that share no cell, so that every group of "
    "tiles is a rectangle of two or more cells. A number is how far its tile slides.",
    statements=(
        "Move some black squares so that each group of orthogonally adjacent squares is rectangular in "
        "shape.",
        "No square is left isolated as a 1x1.",
        "The squares that move are 1x1, and not necessarily all of them move.",
        "Each group of squares is a rectangle of at least two cells.",
        "A square may move only in one straight line, horizontally or vertically.",
        "The paths of the squares may not cross each other, other squares, or the starting points of other "
        "squares.",
        "Paths may not cross or overlap.",
        "A square that contains a number must move exactly that number of cells.",
        "A square without a number may move any distance, or need not move.",
        "A square may move in one row or column.",
    ),
    form=Form(Shades(), Text(on_shade=True)),
    link=pz.Layout("rectslider", pz.Coded(pz.NUM, pz.wall)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        #  #1 .  .
        #  .  #  .
        #3 .  .  .
        .  #2 .  .
    """),
)
