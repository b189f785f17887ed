from ingest.genres._genre import Genre
from ingest.geometry import OPPOSITE, STRAIGHT, Cell, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.division import Division
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.squares
    ways = {cell: ["corner", *(d for d in STRAIGHT if step(cell, d) in grid)] for cell in grid.cells}
    role = Digits(p, ways)  # a cell is the corner of its L, or points to it

    def fed_from(cell: Cell, direction: str, distance: int = 1) -> Lit:
        other = step(cell, direction, distance)
        return role.holds(other, OPPOSITE[direction]) if other in grid else p.false

    for cell in grid.cells:
        # An arm runs straight to its corner.
        for direction in ways[cell][1:]:
            ahead = step(cell, direction)
            p.require(-role[cell][direction], role.holds(ahead, direction), role[ahead]["corner"])

        # A corner has one upright arm and one flat arm.
        for axis in ("up", "down"), ("left", "right"):
            p.count((fed_from(cell, direction) for direction in axis), 1, when=[role[cell]["corner"]])

    # An arrow is the end of an arm.
    for cell, arrow in p.each(clues.cell_symbols):
        direction = arrow.direction or ""
        p.require(role.holds(cell, direction))
        p.forbid(fed_from(cell, OPPOSITE[direction]))

    # A circle is a corner, and its number is the area of the L.
    for cell, _ in p.each(clues.texts):
        p.require(role[cell]["corner"])
    for cell, number in p.each(clues.numbers):
        members = [p.true]
        for direction in STRAIGHT:
            arm = p.true
            for distance, _ in enumerate(grid.ray(cell, direction), 1):
                arm = p.all_of((arm, fed_from(cell, direction, distance)))
                members.append(arm)
        p.count(members, number)

    parted = {}
    for a, b in grid.pairs:
        direction = "right" if a[0] == b[0] else "down"
        parted[a, b] = p.all_of((-role[a][direction], -fed_from(a, direction)))
    division = Division(p, grid, parted)

    division.show()
    return division


GENRE = Genre(
    id="sashigane",
    names=("Sashigane", "さしがね"),
    summary="Divide the grid into L shapes one cell wide. A circle is the corner of its L, and its number "
    "the area; an arrow is an end, and points to the corner.",
    statements=(
        "Divide the grid into regions, each an L shape with a width of one cell.",
        "An arrow lies at one end of an L, and points toward the bend.",
        "A circle lies at the bend of an L.",
        "A number in a circle gives the size of its L.",
        "An L with a number contains that many cells.",
        "An L need not contain a clue.",
    ),
    form=Form(
        Symbols(("arrow",), directions=STRAIGHT), Text(), decoration=Decoration.RINGED, black_holes=True
    ),
    link=pz.Layout("sashigane", pz.Clues(pz.RINGS_AND_ARROWS, pz.ring_or_arrow)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        .       .       :arrow> .       .
        .       .       .       .       .
        .       :arrow^ .       .       .
        .       .       .       4       .
        .       .       .       .       3
    """),
)
