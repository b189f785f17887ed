from collections.abc import Iterator
from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import AXES, STRAIGHT, Cell, Grid, Point, between, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.regions import given_borders
from ingest.solver.clues import Clues
from ingest.solver.digits import one_to
from ingest.solver.division import Division
from ingest.solver.program import Lit, Program


def _sides(p: Program, division: Division, grid: Grid) -> Iterator[tuple[list[Cell], str, Lit]]:
    """Some cells in line, a way that they face, and that they make one whole side of their region."""

    def joined(cell: Cell, way: str) -> Lit:
        return division.joins.get(cell, {}).get(step(cell, way), p.false)

    def goes_on(cell: Cell, way: str, facing: str) -> Lit:
        return p.all_of((joined(cell, way), -joined(step(cell, way), facing)))

    for first, facing in product(grid.cells, STRAIGHT):
        back, forward = AXES[facing in AXES[0]]
        line, so_far = (
            [first, *grid.ray(first, forward)],
            p.all_of((-joined(first, facing), -goes_on(first, back, facing))),
        )
        for length, last in enumerate(line, 1):
            onward = goes_on(last, forward, facing)
            yield line[:length], facing, p.all_of((so_far, -onward))
            so_far = p.all_of((so_far, onward))


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.squares
    division = Division(p, grid)
    division.check()
    given_borders(p, clues, division)

    # For each cell, that its region has a side of at least each length.
    lengths = one_to(max(grid.rows, grid.cols) + 1)
    reaches = {cell: {length: p.atom() for length in lengths} for cell in grid.cells}
    for cell, length in product(grid.cells, lengths):
        p.rule(reaches[cell][length], reaches[cell].get(length + 1, p.false))
        for other, joined in division.joins[cell].items():
            p.rule(reaches[cell][length], reaches[other][length], joined)

    # The longest sides are printed, and nothing else is.
    explaining: dict[Point, list[Lit]] = {edge: [] for edge in sorted(clues.borders)}
    for cells, facing, is_side in _sides(p, division, grid):
        p.rule(reaches[cells[0]][len(cells)], is_side)
        is_longest = p.all_of((is_side, -reaches[cells[0]][len(cells) + 1]))
        edges = [between(cell, step(cell, facing)) for cell in cells]
        if clues.borders.issuperset(edges):
            for edge in edges:
                explaining[edge].append(is_longest)
        else:
            p.forbid(is_longest)
    for _, ways in p.each(explaining):
        p.require(*ways)

    division.show(printed=clues.borders)
    return division


GENRE = Genre(
    id="the-longest",
    names=("The Longest", "短辺消失"),
    summary="Divide the grid into regions. Each longest straight side of a region is wholly printed, and "
    "every printed edge lies in a longest side of a region next to it.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells.",
        "The longest straight sides of each region must be entirely given as borders.",
        "Every given border must be part of a longest side of at least one adjacent region.",
    ),
    form=Form(Borders(regions=False, outline=True)),
    link=pz.Layout("longest", pz.AllEdges()),
    holes=False,
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        """
            . . . .
            . . . .
            . . . .
        """,
        at={
            (-0.5, 0): "|",
            (-0.5, 1): "|",
            (0, 3.5): "|",
            (1, -0.5): "|",
            (1, 2.5): "|",
            (1, 3.5): "|",
            (2, -0.5): "|",
            (2, 2.5): "|",
            (2, 3.5): "|",
            (2.5, 0): "|",
            (2.5, 1): "|",
        },
    ),
)
