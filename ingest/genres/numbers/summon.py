from itertools import combinations

from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.model.errors import Invalid
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.params.max import MAX
from ingest.rules.numbering import equals_apart, filled, some_numbers
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid, highest = clues.squares, clues.param(MAX)
    if highest > 9:
        raise Invalid(f"params.max is {highest}, but a digit is 9 at most.")
    digits = some_numbers(p, clues, dict.fromkeys(grid.cells, one_to(highest)))
    numbered = filled(p, digits)
    for region in clues.regions:
        digits.each_once(region, one_to(highest))
    equals_apart(digits, grid.around)

    # A digit is worth ten times as much for each that follows it in its run.
    for _, (cells, total) in p.each(clues.line_numbers):
        line, worth = sorted(cells), []
        for first, last in combinations(range(len(line) + 1), 2):
            ends = -numbered[line[last]] if last < len(line) else p.true
            run = [ends, *(numbered[cell] for cell in line[first + 1 : last])]
            for digit, lit in digits[line[first]].items():
                if (value := digit * 10 ** (last - first - 1)) > total:
                    p.forbid(lit, *run)
                else:
                    worth.append((p.all_of((lit, *run)), value))
        p.total(worth, total)

    digits.show()
    return digits


GENRE = Genre(
    id="summon",
    names=("Summon",),
    summary="Each region holds each of the digits once, and equal digits never touch, even at a corner. "
    "Runs of digits are read as numbers, across or down, and a clue is the sum of its line's "
    "numbers.",
    statements=(
        "Place digits from the given range into some cells so that each region contains each digit exactly "
        "once.",
        "Equal digits may not touch, not even diagonally.",
        "Consecutive digits in a row or column form a multi-digit number, read from left to right or from "
        "top to bottom.",
        "A clue outside the grid is the sum of all the numbers in its row or column.",
    ),
    form=Form(
        Borders(), Text(r"[1-9]"), Text(r"[0-9]{1,8}", on=Place.OUTSIDE, of_line=True), params=("max",)
    ),
    holes=False,
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        regions="""
            a a a b b
            a b b b b
            c b b d d
            c c d d d
            c c d d d
        """,
        top="4 . 14 0 .",
        left="1 . . . 0",
        max=2,
    ),
)
