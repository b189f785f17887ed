from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.numbering import equals_apart, filled, is_the_count, some_numbers
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.squares
    digits = some_numbers(p, clues, {c: range(sum(map(len, grid.rays(c))) + 1) for c in grid.cells})
    numbered = filled(p, digits)
    equals_apart(digits, grid.neighbours)
    connected(p, grid, numbered, root=next(iter(clues.texts), None))

    # A number counts the empty cells in sight.
    for cell in grid.cells:
        gaps = (ray[:far] for ray in grid.rays(cell) for far in one_to(len(ray)))
        is_the_count(p, digits[cell], (p.all_of(-numbered[other] for other in gap) for gap in gaps))

    digits.show()
    return digits


GENRE = Genre(
    id="view",
    names=("View", "ヴィウ"),
    summary="Number some cells so that they connect, with equal numbers never sharing a side. Each number "
    "counts the empty cells that it sees in the four directions.",
    statements=(
        "Place numbers into some cells so that all numbered cells form one orthogonally connected area.",
        "A number is the total of empty cells seen in a straight line horizontally and vertically, up to "
        "the next number or the edge of the grid.",
        "Equal numbers may not be orthogonally adjacent.",
        "A number gives how many empty cells are connected to it in a straight line.",
    ),
    form=Form(Text()),
    link=pz.Layout("view", pz.NUMBERS),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        . 1 . .
        . . . .
        . 1 . .
        3 0 . .
    """),
)
