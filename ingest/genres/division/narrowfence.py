from collections.abc import Iterator
from itertools import combinations

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.regions import Region, clued_regions, congruent
from ingest.rules.shading import bends, no_2x2
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid, symbols = clues.squares, {cell: mark.shape or "" for cell, mark in clues.cell_symbols.items()}
    division, regions = clued_regions(p, grid, symbols)

    # With no 2x2, a region that is no rectangle has a bend.
    for _, region in p.each(regions):
        everywhere = {cell: region.get(cell, p.false) for cell in grid.cells}
        p.require(*(p.all_of(bend) for _, bend in bends(p, grid, everywhere)))

    for shape in sorted(set(symbols.values())):
        alike = [region for root, region in regions.items() if symbols[root] == shape]
        no_2x2(
            p, grid, {cell: p.any_of(region.get(cell, p.false) for region in alike) for cell in grid.cells}
        )

    # Regions of one symbol differ in shape.
    def faults(found: list[Region]) -> Iterator[list[Region]]:
        marked = [(symbols[cell], region) for region in found for cell in region if cell in symbols]
        return (
            [x, y] for (one, x), (other, y) in combinations(marked, 2) if one == other and congruent(x, y)
        )

    division.check(faults)
    division.show()
    return division


GENRE = Genre(
    id="narrowfence",
    names=("Narrowfence",),
    summary="Divide the grid into regions, each holding one symbol, and none a rectangle. Regions of one "
    "symbol are not congruent, and no 2x2 block lies wholly in them.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells.",
        "Each region contains exactly one symbol.",
        "A region may not be a rectangle.",
        "Regions with the same symbol may not have the same shape, counting rotations and reflections as "
        "the same.",
        "No 2x2 area may be entirely covered by regions with the same symbol.",
    ),
    form=Form(Symbols(("circle", "plus", "cross")), black_holes=True),
    link=pz.Layout("narrow", pz.Coded(pz.NUM, {1: "o", 2: ":plus", 3: ":cross"}), pz.IfAny(pz.HOLES)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        .      .      .      :cross
        .      :cross .      .
        .      .      .      .
        .      .      :plus  .
    """),
)
