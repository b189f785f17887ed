from ingest.genres._genre import Genre
from ingest.geometry import Cell, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import flood
from ingest.rules.rooms import pairs_across_borders
from ingest.rules.shading import count_in_regions
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def stretches(clues: Clues) -> list[list[tuple[Cell, Cell]]]:
    """The pairs of cells along each longest straight piece of border."""
    found: dict[tuple[Cell, Cell], list[tuple[Cell, Cell]]] = {}
    for a, b in pairs_across_borders(clues):
        back = "up" if a[0] == b[0] else "left"
        found[a, b] = [*found.pop((step(a, back), step(b, back)), ()), (a, b)]
    return list(found.values())


def hinged(p: Program, clues: Clues, shaded: Shading, hinge: list[tuple[Cell, Cell]]) -> dict[Cell, Lit]:
    """Which cells are in a group that this stretch crosses. No other does, and the group is symmetric."""
    grid, region_of, (a, b) = clues.squares, clues.region_of, hinge[0]

    def image(cell: Cell) -> Cell:
        return (cell[0], a[1] + b[1] - cell[1]) if a[0] == b[0] else (a[0] + b[0] - cell[0], cell[1])

    def linked(cell: Cell) -> list[Cell]:
        beside = grid.neighbours(cell)
        return [n for n in beside if region_of[n] == region_of[cell] or (min(cell, n), max(cell, n)) in hinge]

    rooms = {region_of[cell] for pair in hinge for cell in pair}
    room = {c: shaded[c] for c in grid.cells if region_of[c] in rooms and region_of.get(image(c)) in rooms}
    inside = flood(p, linked, room, {one: shaded[other] for one, other in hinge})
    for cell, lit in inside.items():
        p.forbid(lit, -inside[image(cell)])
        for other in grid.neighbours(cell):
            if other not in room or other not in linked(cell):
                p.forbid(lit, shaded[other])
    return inside


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.squares)

    # Every group has a hinge.
    groups = [hinged(p, clues, shaded, stretch) for stretch in stretches(clues)]
    for cell, lit in shaded.items():
        p.require(-lit, *(group[cell] for group in groups if cell in group))

    count_in_regions(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="hinge",
    names=("Hinge", "ちょうつがい"),
    tags=("hinge",),
    summary="Shade groups that are each crossed by one straight stretch of border, and are their own "
    "mirror image across it. A number counts the shaded cells of its region.",
    statements=(
        "Each group of connected shaded cells is cut only once by a single straight segment of region "
        "borders.",
        "Each group of shaded cells has reflectional symmetry across the border that cuts it.",
        "A number gives the count of shaded cells in its region.",
        "Numbered regions must contain the indicated amount of shaded cells.",
        "Numbers may be shaded.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("hinge", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            1 . 2 .
            . . . 2
            . . . .
            . . . .
        """,
        regions="""
            a a b b
            a a b c
            d a b c
            d e f c
        """,
    ),
)
