from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.slides import CIRCLES_SLIDE_BY_NUMBERS, end_in_symmetry, slide_by_numbers
from ingest.solver.clues import Clues
from ingest.solver.moves import Moves
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Moves:
    moves = slide_by_numbers(p, clues, clues.texts)

    # Every region ends with circles, in symmetry about its centre.
    for region in clues.squares.regions(clues.borders):
        p.require(*(moves.final[cell] for cell in region))
        end_in_symmetry(p, moves, region)

    moves.show()
    return moves


GENRE = Genre(
    id="heyabon",
    names=("Heyabon", "へやぼん"),
    summary="Slide circles in straight lines, on tracks that share no cell, so that every region has "
    "some, and a half turn about its centre leaves them as they are. A number is how far its "
    "circle slides.",
    statements=(
        "Move some circles so that the positions of the circles in each region have 180° rotational "
        "symmetry around the region's center.",
        "Each region must contain at least one circle.",
        *CIRCLES_SLIDE_BY_NUMBERS,
        "A circle without a number need not move.",
    ),
    form=Form(Borders(), Text(), decoration=Decoration.RINGED),
    link=pz.Layout("heyabon bonsan", pz.BORDERS, pz.NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            1 . 0 .
            . . . 1
            ? . . .
            . 1 . .
        """,
        regions="""
            a a a b
            a a c b
            c c c b
            c c b b
        """,
    ),
)
