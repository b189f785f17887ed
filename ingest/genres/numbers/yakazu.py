from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import white_runs
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.squares
    lines = [run for run in white_runs(grid) if len(run) > 1]
    most = {cell: min((len(run) for run in lines if cell in run), default=1) for cell in grid.cells}
    digits = Digits(p, {cell: one_to(highest) for cell, highest in most.items()})
    digits.give(clues.givens)

    for run in lines:
        digits.each_once(run, one_to(len(run)))

    digits.show()
    return digits


GENRE = Genre(
    id="yakazu",
    names=("Yakazu",),
    summary="Fill the white cells so that each run of N, across or down, holds 1 to N. A run of one cell "
    "is free, unless that cell is in no other.",
    statements=(
        "Place a number into each white cell.",
        "Each horizontal or vertical run of N white cells contains the numbers from 1 to N once each, in "
        "any order.",
    ),
    form=Form(Text(r"[0-9]{1,2}"), black_holes=True),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        1 . 2 .
        . _ _ .
        . . _ 3
        _ . . .
    """),
)
