from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.geometry.shapes import Shape, canonical, placements
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.rooms import pairs_across_borders
from ingest.rules.shading import wall
from ingest.rules.shapes import TETROMINOES, kinds_of_cells, listed_areas
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Shading:
    grid, shapes = clues.squares, [TETROMINOES[name] for name in "LITS"]
    shaded = Shading(p, grid)
    wall(p, shaded, among=min(clues.regions, key=len))

    # Looked at alone, a region has two shaded groups, and each is one of the shapes.
    kinds: dict[Cell, dict[Shape, Lit]] = {}
    for region in clues.regions:
        alone = grid.without(set(grid.cells).difference(region))
        pieces = (piece for shape in shapes for piece in placements(shape, region))
        groups = listed_areas(p, alone, {cell: shaded[cell] for cell in region}, pieces)
        p.count(groups.values(), 2)
        kinds |= kinds_of_cells(p, groups, canonical)
    for a, b in pairs_across_borders(clues):
        for shape, lit in kinds.get(a, {}).items():
            p.forbid(lit, kinds.get(b, {}).get(shape, p.false))

    shaded.show()
    return shaded


GENRE = Genre(
    id="double-lits",
    names=("Double LITS", "LITS Double"),
    summary="Shade two tetrominoes that share no edge in each region. Shaded cells are connected and fill "
    "no 2x2 block. Tetrominoes that share an edge differ in shape, even when turned or reflected.",
    statements=(
        "Shade two tetrominoes in each region.",
        "The two tetrominoes of a region may not share an edge.",
        "All shaded cells are connected.",
        "No 2x2 area is entirely shaded.",
        "Two tetrominoes of the same shape may not share an edge.",
        "Rotations and reflections count as the same shape.",
    ),
    form=Form(Borders()),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        regions="""
            a a a a a
            a a a a a
            b b b b a
            b b b b a
            b b b b a
        """,
    ),
)
