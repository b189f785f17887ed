from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.params.letters import LETTERS
from ingest.params.max import MAX
from ingest.rules.numbering import filled
from ingest.rules.shading import no_2x2
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[str]:
    grid, letters = clues.squares, clues.optional_param(LETTERS)
    if letters and clues.optional_param(MAX) not in (None, len(letters)):
        raise Invalid("params.max and params.letters do not agree.")
    signs = list(letters or map(str, one_to(min(clues.param(MAX), grid.rows + 1))))
    placed = Digits(p, dict.fromkeys(grid.cells, signs), blank=True)
    placed.give(clues.texts)

    # Every row and column holds each once.
    for line in grid.lines():
        placed.each_once(line, signs)

    no_2x2(p, grid, filled(p, placed))

    placed.show()
    return placed


GENRE = Genre(
    id="fuzuli",
    names=("Fuzuli",),
    summary="Each row and column holds the given numbers or letters once each, and other cells stay "
    "empty. No 2x2 block is full.",
    statements=(
        "Place letters or numbers from the range given outside the grid into some empty cells so that each "
        "row and column contains each of them exactly once.",
        "No 2x2 group of cells may be entirely filled.",
        "Place letters from the range outside the grid into some empty cells.",
        "No 2x2 area may be entirely filled with letters.",
    ),
    form=Form(Text(r"[1-9]|[A-Z]"), params=("max", "letters")),
    holes=False,
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            1 . 2 . .
            . . . . .
            . . . 3 .
            . 2 . 1 3
            . . 3 . .
        """,
        max=3,
    ),
)
