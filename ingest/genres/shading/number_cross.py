from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    numbers = clues.givens
    if blank := [cell for cell in clues.squares.cells if cell not in numbers]:
        raise Invalid(f"The cell at {list(blank[0])} has no number, and every cell needs one.")
    shaded = Shading(p, clues.squares)

    # The unshaded numbers of a line add up to its clue.
    for _, (line, total) in p.each(clues.line_numbers):
        p.total(((-shaded[cell], numbers[cell]) for cell in line), total)

    shaded.show()
    return shaded


GENRE = Genre(
    id="number-cross",
    names=("Number Cross", "Zahlenkreuz"),
    summary="Every cell has a number. Shade some so that the unshaded numbers of each row and column add "
    "up to its clue.",
    statements=(
        "Shade some numbers.",
        "A number outside the grid gives the sum of the unshaded numbers in its row or column.",
    ),
    form=Form(Text(r"[0-9]{1,4}"), Text(r"[0-9]{1,6}", on=Place.OUTSIDE, of_line=True)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            1 6 2 3
            4 4 4 6
            1 1 5 4
            1 4 4 4
        """,
        top="4 6 2 3",
    ),
)
