from itertools import pairwise

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.sukoro import count_their_neighbours
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    # The numbers connect, and each counts the numbers beside it.
    digits, numbered = count_their_neighbours(p, clues)

    # A region is full of different numbers, or empty.
    for region in clues.regions:
        digits.no_repeats(region)
        for one, other in pairwise(region):
            p.same(numbered[one], numbered[other])

    digits.show()
    return digits


GENRE = Genre(
    id="sukoro-room",
    names=("Sukoro-room", "数コロ部屋"),
    summary="Number some whole regions so that the numbers connect. Each number counts the numbered cells "
    "beside it, and none repeats in a region.",
    statements=(
        "Place numbers from 1 to 4 into some cells so that all numbered cells form one orthogonally "
        "connected area.",
        "A number counts how many of the orthogonally adjacent cells contain a number.",
        "Each region is either completely filled with numbers or completely empty.",
        "A number may not repeat within a region.",
    ),
    form=Form(Borders(), Text(r"[1-4?]")),
    link=pz.Layout("sukororoom", pz.BORDERS, pz.Coded(pz.DECIMAL, pz.number)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            2 . . .
            . . . .
            . . . .
            . . . .
        """,
        regions="""
            a a b b
            c d b b
            e e e b
            f f g h
        """,
    ),
)
