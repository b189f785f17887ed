from collections import defaultdict
from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import AXES, Cell, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.regions import clued_regions
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.squares
    division, regions = clued_regions(p, grid, clues.texts)

    # That a whole run of each length starts in each cell.
    starts: dict[Cell, list[tuple[int, Lit]]] = {cell: [] for cell in grid.cells}
    for first, (back, forward) in product(grid.cells, AXES):
        so_far = -division.joins[first].get(step(first, back), p.false)
        for length, last in enumerate([first, *grid.ray(first, forward)], 1):
            goes_on = division.joins[last].get(step(last, forward), p.false)
            starts[first].append((length, p.all_of((so_far, -goes_on))))
            so_far = p.all_of((so_far, goes_on))

    # A region has the lengths of its clue, and no others.
    for cell, texts in p.each(dict(clues.clusters(p.all_of))):
        has: dict[int, Lit] = defaultdict(p.atom)
        for first, inside in regions[cell].items():
            for length, run in starts[first]:
                if "?" in texts or str(length) in texts:
                    p.rule(has[length], inside, run)
                else:
                    p.forbid(inside, run)
        for text in filter(str.isdecimal, texts):
            p.require(has[int(text)])
        p.count(has.values(), len(texts))

    division.show()
    return division


GENRE = Genre(
    id="lohkous",
    names=("Lohkous",),
    summary="Divide the grid into regions, each holding one clue cell. Its numbers are exactly the "
    "different lengths of the region's runs, across and down. Each ? is one further length.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells.",
        "Each region contains exactly one clue cell.",
        "The numbers of a clue give all the lengths of the horizontal and vertical line segments of its "
        "region.",
        "Each number must appear as a length at least once, and no other length may appear.",
        "A question mark stands for another length.",
        "Each region contains exactly one clue cell, which gives all the different lengths of its "
        "horizontal and vertical runs of cells.",
        "Each length appears at least once.",
    ),
    form=Form(Text(each=9), decoration=Decoration.TINT, black_holes=True),
    link=pz.Layout("lohkous", pz.DIGIT_LISTS),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        .     .     .     2
        .     .     .     .
        1,3   .     1,2,3 .
        .     .     1,2,3 .
    """),
)
