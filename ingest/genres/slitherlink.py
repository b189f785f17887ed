from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Grid, Point, between, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.loops import Loop
from ingest.solver.program import Program


def _on_lattice(edge: Point) -> Point:
    """The loop joins vertices, so it runs on a grid of its own, half a cell up and to the left."""
    return edge[0] + 0.5, edge[1] + 0.5


def rules(p: Program, clues: Clues) -> None:
    grid = clues.grid
    sides = {cell: [between(cell, step(cell, direction)) for direction in STRAIGHT] for cell in grid.cells}
    edges = {_on_lattice(edge): edge for four in sides.values() for edge in four}

    # One loop runs along the edges. It passes one of any two opposite corners of a cell whose side it uses.
    r, c = busiest = max(clues.numbers, key=clues.numbers.__getitem__, default=(0, 0))
    corners = [(r, c), (r + 1, c + 1)] if clues.numbers.get(busiest) else []
    loop = Loop(p, Grid(grid.rows + 1, grid.cols + 1), among=corners, allowed=edges.__contains__)

    # A number counts the sides of its cell that the loop uses.
    for cell, number in p.each(clues.numbers):
        p.count((loop.across(_on_lattice(edge)) for edge in sides[cell]), number)

    p.show_each({edges[at]: lit for at, lit in loop.segments.items()}, kind="border")


GENRE = Genre(
    id="slitherlink",
    names=(
        "Slitherlink",
        "Slither Link",
        "Slither",
        "Fences",
        "Loopy",
        "Loop the Loop",
        "Takegaki",
        "Rundweg",
        "Suriza",
        "スリザーリンク",
        "スリリン",
    ),
    tags=("slitherlink",),
    summary="Draw one loop along the cell edges that neither touches nor crosses itself. A number counts "
    "the sides of its cell that the loop uses.",
    form=Form(Text(r"[0-4?]")),
    link=pz.Layout("slither slitherlink", pz.Clues(pz.SMALL, pz.number), flags={"f": "fill-grid"}),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . 2 3 3 .
        . 2 . 0 .
        . . . 2 .
        . 3 . . 1
        . . 3 . .
    """),
)
