from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import blocks_total, filled, some_numbers
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    white = clues.grid.without(clues.shades)
    digits = some_numbers(p, clues, dict.fromkeys(white.cells, one_to(3)))
    numbered = filled(p, digits)
    blocks_total(p, clues, digits, clues.grid.neighbours)

    # No number is alone. Two that share a side are equal, and have one more beside them.
    for cell in white.cells:
        p.require(-numbered[cell], *(numbered[other] for other in white.neighbours(cell)))
    for a, b in white.pairs:
        both = numbered[a], numbered[b]
        beside = sorted({*white.neighbours(a), *white.neighbours(b)} - {a, b})
        p.count((numbered[cell] for cell in beside), 1, when=both)
        for number in one_to(3):
            p.same(digits[a][number], digits[b][number], when=both)

    digits.show()
    return digits


GENRE = Genre(
    id="san-anko",
    names=("San-Anko", "サンアンコー"),
    summary="Number some white cells with 1 to 3, so that every group of numbers is three equal ones. A "
    "black cell's number is the sum of the cells beside it.",
    statements=(
        "Place numbers from 1 to 3 into some white cells.",
        "Every orthogonally connected group of numbers consists of exactly three cells with the same number.",
        "A clue in a black cell is the sum of the numbers in the orthogonally adjacent cells.",
        "Different groups may not touch.",
        "Groups may not touch.",
    ),
    form=Form(Shades(), Text()),
    link=pz.Layout("sananko", pz.Coded(pz.BLOCK_SUMS, pz.block_sum)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        .  #  .  .
        .  #3 .  .
        .  .  .  .
        #3 .  #2 #
    """),
)
