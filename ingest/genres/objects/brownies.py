from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.slides import CIRCLES_SLIDE, slide
from ingest.solver.clues import Clues
from ingest.solver.moves import Moves
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Moves:
    if buried := clues.circles.keys() & clues.shades.keys():
        raise Invalid(f"The circle at {list(min(buried))} is on a black cell.")
    white = clues.squares.without(clues.shades)
    moves = slide(p, white, clues.circles)

    # A number counts the circles that end around it.
    for wall, number in p.each(clues.numbers):
        p.count((moves.final[cell] for cell in white.around(wall)), number)

    moves.show()
    return moves


GENRE = Genre(
    id="brownies",
    names=("Brownies", "ブラウニー"),
    summary="Slide circles in straight lines over white cells, on tracks that share no cell. A number "
    "counts the circles that end in the eight cells around it.",
    statements=(
        "Move some circles so that each number gives the count of circles in the eight cells around it.",
        "Circles may not move through black cells.",
        *CIRCLES_SLIDE,
    ),
    form=Form(Shades(), Text(r"[0-8?]", on_shade=True), Symbols(("circle",))),
    link=pz.Layout("brownies", pz.Coded(pz.NUM, pz.table({9: ":circle"}, pz.wall))),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        :circle .       :circle :circle
        .       #1      #2      #1
        .       .       .       .
        .       .       #       .
    """),
)
