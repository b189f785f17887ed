from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.params.sizes import SIZES
from ingest.rules.connectivity import connected
from ingest.solver.clues import Clues
from ingest.solver.division import Division, share_out
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid, numbers, sizes = clues.grid, clues.givens, clues.param(SIZES)
    if sum(sizes) != len(grid.cells):
        raise Invalid(f"params.sizes come to {sum(sizes)} cells, and the grid has {len(grid.cells)}.")

    # There is a region of each area, which holds only its divisors, and each at most once.
    regions = [p.choices(cell for cell in grid.cells if not size % numbers.get(cell, 1)) for size in sizes]
    for size, region in zip(sizes, regions, strict=True):
        p.count(region.values(), size)
        connected(p, grid, region)
        for number in sorted(set(numbers.values())):
            p.count((lit for cell, lit in region.items() if numbers.get(cell) == number), 0, 1)
    division = share_out(p, grid, regions)

    division.show()
    return division


GENRE = Genre(
    id="meidjuluk",
    names=("Meidjuluk",),
    summary="Divide the grid into regions of exactly the listed areas. Each number divides the area of "
    "its region, and no region holds a number twice.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells, one of each given size.",
        "Each number must be a divisor of the size of its region.",
        "A number may not repeat within a region.",
    ),
    form=Form(Text(r"[1-9][0-9]{0,2}"), params=("sizes",), black_holes=True),
    link=pz.Layout("meidjuluk", pz.Coded(pz.NUM, pz.table({0: "_"}, pz.number)), pz.Beside(SIZES)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        """
            1 . 1 .
            . 4 . 2
            2 . . 2
        """,
        sizes=[2, 4, 6],
    ),
)
