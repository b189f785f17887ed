from ingest.genres._genre import Genre
from ingest.geometry import STEPS, Cell
from ingest.notation import puzzlink as pz
from ingest.notation.forms import COMPASSES
from ingest.notation.sketch import sketch
from ingest.rules.regions import clued_regions
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def _beyond(compass: Cell, way: str, cell: Cell) -> int:
    down, right = STEPS[way]
    return (cell[0] - compass[0]) * down + (cell[1] - compass[1]) * right


def rules(p: Program, clues: Clues) -> Division:
    counts: dict[Cell, dict[str, int]] = {cell: {} for cell in sorted({*clues.cell_symbols, *clues.texts})}
    for cell, mark in clues.in_cells("text"):
        if mark.text != "?":
            counts[cell][mark.direction or ""] = int(mark.text or "")

    # Each region holds one compass. To reach so far one way it needs as many cells that way.
    def may_hold(compass: Cell, cell: Cell) -> bool:
        return all(_beyond(compass, way, cell) <= number for way, number in counts[compass].items())

    division, regions = clued_regions(p, clues.squares, counts, may_hold)

    # A number counts its region's cells in its direction.
    for compass, numbers in p.each(counts):
        for way, number in numbers.items():
            p.count(
                (lit for cell, lit in regions[compass].items() if _beyond(compass, way, cell) > 0), number
            )

    division.show()
    return division


GENRE = Genre(
    id="compass",
    names=("Compass", "コンパス"),
    tags=("compass",),
    summary="Divide the grid into regions, each holding one compass. A number counts the cells of its "
    "region that lie further in its direction than the compass.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells.",
        "Each region contains exactly one compass.",
        "A number in a compass counts the cells of its region that are further in the indicated direction "
        "than the compass itself.",
        "A number gives how many cells belonging to its region lie above, below, left or right of the clue.",
    ),
    form=COMPASSES.but(black_holes=True),
    link=pz.Layout("compass", pz.COMPASSES),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        .            .            .            :cross,2v,2<
        .            .            .            .
        .            :cross,3<,4^ .            .
        :cross,2^,0< .            .            .
    """),
)
