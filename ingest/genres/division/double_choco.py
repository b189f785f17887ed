from collections.abc import Collection, Iterator
from functools import partial

from ingest.genres._genre import Genre
from ingest.geometry import Cell, Grid
from ingest.geometry.shapes import canonical
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import within
from ingest.rules.twins import pair_areas
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def _mismatched(gray: Collection[Cell], grid: Grid, regions: list[list[Cell]]) -> Iterator[list[list[Cell]]]:
    for region in regions:
        areas = grid.areas(c for c in region if c in gray) + grid.areas(c for c in region if c not in gray)
        if len(areas) != 2 or canonical(areas[0]) != canonical(areas[1]):
            yield [region]


def rules(p: Program, clues: Clues) -> Division:
    grid, gray = clues.squares, clues.shades.keys()
    white = grid.without(gray).cells
    division = Division(p, grid)

    # A region is one white and one gray area of the same shape.
    pair_areas(p, division, white, sorted(gray), clues.numbers)
    division.check(partial(_mismatched, gray, grid))

    # A number is the size of its area, so half its region.
    for cell, number in p.each(clues.numbers):
        same = {c for c in (gray if cell in gray else white) if clues.numbers.get(c, number) == number}
        area = division.area(
            cell, within(grid, cell, number - 1, same), among=gray if cell in gray else white
        )
        p.count(area.values(), number)

    division.show()
    return division


GENRE = Genre(
    id="double-choco",
    names=("Double Choco", "Double Chocolate", "Dbchoco", "ダブルチョコ"),
    tags=("double choco",),
    summary="Divide the grid into regions, each made of one white and one gray area of the same shape, "
    "turned or mirrored at will. A number is the size of the area that it lies in.",
    statements=(
        "Divide the grid into regions, each containing one area of white cells and one area of gray cells.",
        "The white and the gray area of a region have the same size and shape.",
        "The white and the gray cells of a region are connected, and equal in number.",
        "Rotations and reflections are allowed.",
        "A number gives the count of white cells, and of gray cells, in its region.",
        "A number gives the size of the area of its colour.",
        "A region may contain any amount of numbers.",
        "The white and gray cells of a region have the same shape, rotations and reflections allowed.",
        "A region may have more than one number.",
        "A number gives the amount of gray cells.",
    ),
    form=Form(Shades(("gray",)), Text()),
    link=pz.Layout("dbchoco", pz.Coded(pz.BITS, pz.shade("gray")), pz.NUMBERS),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        .  .  %  %
        3  %3 %  %
        .  .  .  %
        %  %  .  .
    """),
)
