from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import filled, one_size_a_region
from ingest.rules.shading import apart
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    digits = one_size_a_region(p, clues)
    numbered = filled(p, digits)

    # Numbers share no side, and keep off the crosses.
    apart(p, clues.grid, numbered)
    for cell, _ in p.each(clues.cell_symbols):
        p.forbid(numbered[cell])

    # No number repeats in a row or column.
    for line in clues.grid.lines():
        digits.no_repeats(line)

    digits.show()
    return digits


GENRE = Genre(
    id="putteria",
    names=("Putteria", "プッテリア"),
    summary="Put one number in each region, equal to its size. Numbers never share a side, equal ones "
    "share no row or column, and crossed cells stay empty.",
    statements=(
        "Place exactly one number into each region, equal to the number of cells in that region.",
        "Numbers may not be orthogonally adjacent.",
        "No row or column may contain the same number twice.",
        "Cells marked with a cross cannot contain a number.",
        "Label one cell in each region with the size of the region.",
        "Labeled cells may not touch.",
        "Cells that share a row or column may not be labeled with the same number.",
        "A cell with an X may not contain a number.",
    ),
    form=Form(Borders(), Text(), Symbols(("cross",)), decoration=Decoration.FINISHED_REGIONS),
    link=pz.Layout("putteria", pz.BORDERS, pz.Coded(pz.NUM, pz.table({pz.UNKNOWN: ":cross"}, pz.number))),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . . .
            . . 4 . .
            . . . . .
            5 . . . .
            . 7 . . 5
        """,
        regions="""
            a a b b c
            d a b b c
            e e e f c
            e f e f c
            f f f f c
        """,
    ),
)
