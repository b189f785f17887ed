from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.slides import CIRCLES_SLIDE_BY_NUMBERS, slide_by_numbers
from ingest.solver.clues import Clues
from ingest.solver.moves import Moves
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Moves:
    moves = slide_by_numbers(p, clues, clues.texts)

    # Every region ends with one circle.
    for region in clues.regions:
        p.count((moves.final[cell] for cell in region), 1)

    moves.show()
    return moves


GENRE = Genre(
    id="satogaeri",
    names=("Satogaeri", "Sato", "さとがえり"),
    tags=("satogaeri",),
    summary="Slide circles in straight lines, on tracks that share no cell, so that every region has "
    "exactly one. A number is how far its circle slides.",
    statements=(
        "Move some circles so that each region contains exactly one circle.",
        *CIRCLES_SLIDE_BY_NUMBERS,
        "A circle without a number need not move.",
    ),
    form=Form(Borders(), Text(), decoration=Decoration.RINGED | Decoration.FINISHED_REGIONS),
    link=pz.Layout("satogaeri sato", pz.BORDERS, pz.NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . . . 3
            . . 2 . .
            . . ? . .
            . . . . .
            . . 2 1 .
        """,
        regions="""
            a b b c c
            a b b c c
            d d d c e
            d d d d e
            d d e e e
        """,
    ),
)
