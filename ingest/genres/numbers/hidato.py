from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.chains import number_chain
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    # Each number is used once, and consecutive numbers touch.
    numbers = number_chain(p, clues, clues.grid.around)

    numbers.show()
    return numbers


GENRE = Genre(
    id="hidato",
    names=("Hidato", "Hidoku", "ヒダト"),
    summary="Fill the grid with the numbers from 1 to the count of its cells, so that consecutive numbers "
    "touch at a side or a corner.",
    statements=(
        "Place the numbers from 1 to N in the white cells so that each number appears exactly once.",
        "N is the total of cells in the grid.",
        "N is the count of cells that are not black.",
        "Consecutive numbers are in cells that touch, orthogonally or diagonally.",
        "Those cells may touch only at a corner.",
        "The number k marks the kth cell that a chess king visits.",
        "Any two consecutive numbers touch.",
        "The consecutive numbers form a path.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT, black_holes=True),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        1  6  .  .
        .  _  .  .
        14 .  .  .
        .  .  .  _
    """),
)
