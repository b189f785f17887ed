from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.model.errors import Invalid
from ingest.notation.forms import LETTER, Borders, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.params.letters import LETTERS
from ingest.rules.letters import letters_once_in_each_line
from ingest.rules.numbering import filled
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def _spiral(clues: Clues) -> list[Cell]:
    """From its end on the outline to its end inside."""
    grid = clues.squares
    ways = {a: [b for b in grid.neighbours(a) if grid.edge(a, b) not in clues.borders] for a in grid.cells}
    cells = [cell for cell in grid.rim if len(ways[cell]) == 1]
    if len(cells) == 1:
        while len(onward := [cell for cell in ways[cells[-1]] if cell not in cells]) == 1:
            cells += onward
        if len(cells) == len(grid.cells):
            return cells
    raise Invalid(
        "The borders do not leave one corridor from the outline, through every cell, to the inside."
    )


def rules(p: Program, clues: Clues) -> Digits[str]:
    letters = clues.param(LETTERS)
    placed = letters_once_in_each_line(p, clues)
    written = filled(p, placed)
    for cell, _ in p.each(clues.cell_symbols):
        p.forbid(written[cell])

    # Which letter is due, as the spiral is followed.
    due = [p.true, *[p.false] * (len(letters) - 1)]
    for cell in _spiral(clues):
        here = [placed[cell][letter] for letter in letters]
        for lit, is_due in zip(here, due, strict=True):
            p.forbid(lit, -is_due)
        due = [p.any_of((here[n - 1], p.all_of((is_due, -written[cell])))) for n, is_due in enumerate(due)]

    placed.show()
    return placed


GENRE = Genre(
    id="magic-snail",
    names=("Magic Snail", "Magic Spiral", "Magische Schnecke"),
    summary="Every row and column holds each of the given letters once, and other cells stay empty. Along "
    "the spiral, from the outside in, the letters come in their order again and again.",
    statements=(
        "Fill in the snail-like grid so that each row and column has all the letters of the given key "
        "exactly once, in some arrangement.",
        "Some cells remain blank.",
        "Read along the spiral from the outside towards the dead end inside the grid, the letters are in "
        "the same order as in the key.",
        "Cells marked with a cross stay empty.",
    ),
    form=Form(Text(LETTER), Borders(regions=False), Symbols(("cross",)), params=("letters",)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            .      .      .      .      .
            .      .      .      .      .
            .      .      .      .      .
            .      .      .      .      .
            .      .      :cross C      .
        """,
        at={
            (0.5, 0): "|",
            (0.5, 1): "|",
            (0.5, 2): "|",
            (0.5, 3): "|",
            (1, 3.5): "|",
            (1.5, 1): "|",
            (1.5, 2): "|",
            (2, 0.5): "|",
            (2, 2.5): "|",
            (2, 3.5): "|",
            (2.5, 2): "|",
            (3, 0.5): "|",
            (3, 3.5): "|",
            (3.5, 1): "|",
            (3.5, 2): "|",
            (3.5, 3): "|",
        },
        letters="ABC",
    ),
)
