from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import equals_apart, is_the_count
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.lines import Lines
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.grid
    bridges = Lines(p, grid)
    digits = Digits(p, {cell: range(len(grid.neighbours(cell)) + 1) for cell in grid.cells})
    digits.give(clues.numbers)
    equals_apart(digits, grid.neighbours)

    # A number counts its bridges, which form one network.
    for cell in grid.cells:
        is_the_count(p, digits[cell], bridges.exits[cell].values())
    linked = {cell: -digits[cell][0] for cell in grid.cells}
    firsts = p.none_before(linked)
    bridges.all_joined_to({cell: p.all_of((firsts[cell], lit)) for cell, lit in linked.items()}, linked)

    digits.show()
    bridges.show()
    return digits


GENRE = Genre(
    id="key-west",
    names=("Key West", "キーウエスト"),
    summary="Every cell holds a number from 0 to 4, which counts its bridges to the cells beside it. "
    "Equal numbers never share a side, and all but the 0s form one network.",
    statements=(
        "Place a number from 0 to 4 into each circle, and draw lines between orthogonally adjacent circles.",
        "A number counts the lines connected to its circle.",
        "Orthogonally adjacent circles may not contain the same number.",
        "All lines form one connected network.",
    ),
    form=Form(Text(r"[0-4?]"), decoration=Decoration.RINGS),
    link=pz.Layout("keywest", pz.Coded(pz.SMALL, pz.number)),
    rules=rules,
    answer=("text", "line"),
    example=lambda: sketch("""
        1 2 . .
        . . 2 .
        . . . 2
        0 2 . .
    """),
)
