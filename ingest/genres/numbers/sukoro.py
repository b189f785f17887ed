from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import equals_apart
from ingest.rules.sukoro import count_their_neighbours
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    # The numbers connect, and each counts the numbers beside it.
    digits, _ = count_their_neighbours(p, clues)
    equals_apart(digits, clues.grid.neighbours)

    digits.show()
    return digits


GENRE = Genre(
    id="sukoro",
    names=("Sukoro", "数コロ"),
    summary="Number some cells so that they connect. Each number counts the numbered cells beside it, and "
    "equal numbers never share a side.",
    statements=(
        "Place numbers from 1 to 4 into some cells so that all numbered cells form one orthogonally "
        "connected area.",
        "A number counts how many of the orthogonally adjacent cells contain a number.",
        "Equal numbers may not be orthogonally adjacent.",
    ),
    form=Form(Text(r"[1-4?]")),
    link=pz.Layout("sukoro", pz.Coded(pz.DECIMAL, pz.number)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        . . . .
        . . 1 .
        . 1 . 1
        . . 1 .
    """),
)
