from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.squares
    digits = Digits(p, dict.fromkeys(grid.cells, one_to(3)))
    digits.give(clues.numbers)

    # Each line has as many of one number as of another.
    for line in grid.lines():
        if len(line) % 3:
            raise Invalid(f"A line of {len(line)} cells can't hold three numbers equally often.")
        for lits in digits.places(line).values():
            p.count(lits, len(line) // 3)

    # The gray cells, and no others, have no equal number beside them.
    for cell, beside in p.each({cell: digits.places(grid.neighbours(cell)) for cell in grid.cells}):
        for number, lit in digits[cell].items():
            has_twin = p.any_of(beside[number])
            p.forbid(lit, has_twin if cell in clues.shades else -has_twin)

    digits.show()
    return digits


GENRE = Genre(
    id="neighbours",
    names=("Neighbours", "Neighbors"),
    summary="Each row and column holds 1, 2 and 3 equally often. A white cell shares a side with an equal "
    "number, and a gray cell with none.",
    statements=(
        "Place a number from 1 to 3 into each cell so that each row and column contains each number "
        "equally often.",
        "A number in a white cell must be orthogonally adjacent to at least one equal number.",
        "A number in a gray or outlined cell may not be orthogonally adjacent to an equal number.",
    ),
    form=Form(Shades(("gray",)), Text(r"[1-3?]")),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        %  %  %  %  %  %3
        1  .  .  .  .  .
        %  %  %  %  %  %
    """),
)
