from itertools import chain

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import filled
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid, region_of = clues.squares, clues.region_of
    digits = Digits(p, dict.fromkeys(grid.cells, one_to(max(grid.rows, grid.cols) - 2)), blank=True)
    numbered = filled(p, digits)

    # Each region has one number, its clue.
    for region in clues.regions:
        p.count((numbered[cell] for cell in region), 1)
    for _, (region, number) in p.each(clues.region_numbers):
        p.require(*digits.places(region)[number])

    # A number has one equal in line: that many empty cells away, in a region that does not touch its own.
    adjoin = {frozenset((region_of[a], region_of[b])) for a, b in grid.pairs}
    for cell in grid.cells:
        in_line = digits.places(chain(*grid.rays(cell)))
        for number, lit in digits[cell].items():
            p.count(in_line[number], 1, when=[lit])
            partners = (
                p.all_of([digits[ray[number]][number], *(-numbered[gap] for gap in ray[:number])])
                for ray in grid.rays(cell)
                if number < len(ray) and {region_of[cell], region_of[ray[number]]} not in adjoin
            )
            p.require(-lit, *partners)

    digits.show()
    return digits


GENRE = Genre(
    id="toichika-2",
    names=("Toichika 2", "遠い誓い２"),
    summary="Put one number in each region, its clue if it has one. Each number N has exactly one equal "
    "in its row and column, with N empty cells between them. The regions of such a pair share no "
    "edge.",
    statements=(
        "Place exactly one number into each region. A clue in the corner of a region gives its number.",
        "Each number is paired with the only equal number in its row or column.",
        "The number is the count of cells between the pair, which must all be empty.",
        "Two regions that hold a pair may not share an edge.",
    ),
    form=Form(Borders(), Text(of_region=True, slots=("top-left",))),
    link=pz.Layout("toichika2", pz.BORDERS, pz.CORNER_NUMBERS),
    holes=False,
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            2/top-left .          .          .          .
            .          .          .          .          .
            2/top-left 2/top-left .          .          .
            .          .          .          .          .
        """,
        regions="""
            a a a b b
            c c d b b
            e f d d d
            e f d d d
        """,
    ),
)
