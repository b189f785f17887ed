from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.chains import number_chain
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    # Each number is used once, and consecutive numbers share a side.
    numbers = number_chain(p, clues, clues.grid.neighbours)

    numbers.show()
    return numbers


GENRE = Genre(
    id="numbrix",
    names=("Numbrix", "Number Snake"),
    summary="Number all cells from 1 to their count, so that consecutive numbers share a side.",
    statements=(
        "Place a number from 1 to N into each cell so that every number appears exactly once, where N is "
        "the number of cells in the grid.",
        "Consecutive numbers must be in orthogonally adjacent cells, forming a path.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT, black_holes=True),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        .  .  1  .
        .  .  .  .
        .  12 .  .
        .  .  14 .
    """),
)
