from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.slides import CIRCLES_SLIDE_BY_NUMBERS, end_in_symmetry, slide_by_numbers
from ingest.solver.clues import Clues
from ingest.solver.moves import Moves
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Moves:
    moves = slide_by_numbers(p, clues, clues.texts)

    # The circles end in symmetry about the grid's centre.
    end_in_symmetry(p, moves, clues.squares.whole.cells)

    moves.show()
    return moves


GENRE = Genre(
    id="bonsan",
    names=("Bonsan", "ぼんさん"),
    summary="Slide circles in straight lines, on tracks that share no cell, so that a half turn of the "
    "grid leaves them as they are. A number is how far its circle slides.",
    statements=(
        "Move some circles so that the positions of the circles have 180° rotational symmetry in the "
        "entire grid.",
        "The circles end rotationally symmetric around the center of the grid.",
        *CIRCLES_SLIDE_BY_NUMBERS,
        "A circle without a number need not move.",
    ),
    form=Form(Text(), decoration=Decoration.RINGED),
    link=pz.Layout("bonsan/c", pz.NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . ? ? . .
        . . . . .
        . 1 . 2 .
        2 . . . ?
        . . . . .
    """),
)
