from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.params.max import MAX
from ingest.rules.arithmetic import RESULTS, regions_give_results
from ingest.rules.chains import number_chain
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.squares
    if clues.optional_param(MAX) not in (None, len(grid.cells)):
        raise Invalid(f"params.max is not the count of white cells, {len(grid.cells)}.")

    # The clues are results, so the chain has no givens.
    numbers = number_chain(p, Clues(clues.board.but(marks=())), grid.around)
    regions_give_results(p, clues, numbers)

    numbers.show()
    return numbers


GENRE = Genre(
    id="math-path",
    names=("Math Path",),
    summary="Number the white cells from 1 to N, each next to the one before, even at a corner. A "
    "region's numbers give its clue by the operation shown, or else by any.",
    statements=(
        "Place a number from 1 to N into each cell so that every number appears once, where N is the total "
        "number of unshaded cells in the grid.",
        "Every number is adjacent, orthogonally or diagonally, to all numbers that are consecutive with it.",
        "The numbers form a path from 1 to N.",
        "A clue gives the value obtained by applying the operation on the numbers in its region.",
        "In a region of a single cell, the clue gives the number in that region.",
        "N is also given above the grid.",
    ),
    form=Form(Borders(), RESULTS, params=("max",), black_holes=True),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            .   12x 3/
            .   .   .
            .   5   .
        """,
        regions="""
            a a b
            c c b
            d e e
        """,
        max=9,
    ),
)
