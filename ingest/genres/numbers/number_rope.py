from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, GivenLines, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import blocks_total, differ_by, either_side, equals_apart
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    white = clues.grid.without(clues.shades)
    digits = Digits(p, dict.fromkeys(white.cells, one_to(9)))
    digits.give(clues.numbers.only(white.__contains__))
    equals_apart(digits, white.neighbours)
    blocks_total(p, clues, digits, clues.grid.neighbours)

    # Along a rope each number differs from the next by 1, and never turns back.
    tied: dict[Cell, list[Cell]] = defaultdict(list)
    for edge, _ in p.each({mark.spot: mark for mark in clues.board.of_kind("line")}):
        a, b = either_side(clues, edge)
        if a not in white or b not in white:
            raise Invalid(f"The rope at {list(edge)} runs into a black cell.")
        differ_by(p, digits, a, b, 1)
        tied[a].append(b)
        tied[b].append(a)
    for ends in tied.values():
        digits.no_repeats(ends)

    digits.show()
    return digits


GENRE = Genre(
    id="number-rope",
    names=("Number Rope", "ナンバーロープ"),
    summary="Fill the white cells with 1 to 9, equal numbers never sharing a side. Along a rope they rise "
    "by 1 at each step. A black cell's number is the sum of the cells beside it.",
    statements=(
        "Place a number from 1 to 9 into each white cell.",
        "Orthogonally adjacent cells may not contain the same number.",
        "The numbers along a rope or gray line form a sequence of consecutive numbers, in order.",
        "A clue in a black cell is the sum of the numbers in the orthogonally adjacent white cells.",
    ),
    form=Form(Shades(), Text(), GivenLines()),
    link=pz.Layout("numrope", pz.between_cells(":line"), pz.Coded(pz.BLOCK_SUMS, pz.block_sum)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            .   . .
            #6  . .
            .   . #7
        """,
        lines="0,0 0,2 1,2; 1,1 2,1 2,0",
    ),
)
