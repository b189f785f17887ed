from ingest.genres._genre import Genre
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare, one_to
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> tuple[LatinSquare, Division]:
    grid = clues.squares
    digits = LatinSquare(p, grid, {})
    dominoes = ExactCover(p, grid, grid.pairs)

    for cell, total in p.each(clues.givens):
        for other, joined in dominoes.joins[cell].items():
            for number in one_to(digits.size):
                p.forbid(joined, digits[cell][number], -digits.holds(other, total - number))

    digits.show()
    dominoes.show()
    return digits, dominoes


GENRE = Genre(
    id="wa-suu-nori",
    names=("Wa-suu Nori",),
    summary="Every row and column holds 1 to N once, and the grid is divided into dominoes. A clue is the "
    "sum of the two numbers of its domino.",
    statements=(
        "Place a number from 1 to N into each cell so that each row and column contains every number from "
        "that range with no repeats, where N is the side length of the grid.",
        "Divide the grid into regions of two cells.",
        "A clue gives the sum of the numbers in its region.",
    ),
    form=Form(Text(r"[0-9]{1,2}", slots=("top-left",))),
    rules=rules,
    answer=("text", "border"),
    example=lambda: sketch("""
        .          .          6/top-left .
        .          3/top-left 7/top-left .
        .          .          .          .
        .          .          6/top-left .
    """),
)
