from ingest.genres._genre import Genre
from ingest.geometry import Cell, step
from ingest.geometry.shapes import extent
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.regions import clued_regions
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid, numbers = clues.squares, clues.givens

    # A perimeter is no shorter than that of the rectangle round the region.
    def may_hold(root: Cell, cell: Cell) -> bool:
        return root not in numbers or 2 * sum(extent((root, cell))) <= numbers[root]

    division, regions = clued_regions(p, grid, clues.texts, may_hold)

    # A perimeter is twice the count of the region's runs, across and down.
    for root, number in p.each(numbers):
        region = regions[root]
        starts = (
            p.all_of((lit, -region.get(step(cell, way), p.false)))
            for cell, lit in region.items()
            for way in ("up", "left")
        )
        p.total(((start, 2) for start in starts), number)

    division.show()
    return division


GENRE = Genre(
    id="knossos",
    names=("Knossos",),
    summary="Divide the grid into regions, each holding one number, the length of its perimeter.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells.",
        "Each region contains exactly one number.",
        "A number gives the length of the perimeter of its region.",
    ),
    form=Form(Text(), black_holes=True),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . 8 . .
        . . 8 .
        . . . 6
        . 8 . 6
    """),
)
