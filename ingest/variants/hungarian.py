from typing import Any

from ingest.model.errors import Unsupported
from ingest.notation.forms import Cages, Form
from ingest.rules.numbering import filled
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def every_third_marked(p: Program, clues: Clues, digits: Digits[Any]) -> None:
    cages = [mark.cells or () for mark in clues.board.of_kind("cage")]
    if isinstance(digits, LatinSquare) or any(
        len(cells) > 1 or cells[0] not in digits.cells for cells in cages
    ):
        raise Unsupported("The variant hungarian needs squares round single cells, which may stay empty.")

    # That none, one or two filled cells have come since the last marked one.
    since = [p.true, p.false, p.false]
    for cell, written in sorted(filled(p, digits).items()):
        third = p.all_of((since[2], written))
        p.require(third if (cell,) in cages else -third)
        since = [
            p.any_of((p.all_of((since[n - 1], written)), p.all_of((since[n], -written)))) for n in range(3)
        ]


VARIANT = Variant(
    id="hungarian",
    names=("Hungarian",),
    summary="In reading order, exactly every third cell that holds a number or letter has a dotted square.",
    statements=(
        "Starting from the leftmost cell in the top row, every third numbered cell is marked by a dotted "
        "square, and is given as a clue.",
        "Starting from the leftmost cell in the top row, every third cell that contains a letter is marked "
        "by a dotted square, and is given as a clue.",
    ),
    changes=(on(Digits, every_third_marked),),
    form=lambda form: form + Form(Cages()),
    fits=lambda form: not form.of_kind(Cages),
)
