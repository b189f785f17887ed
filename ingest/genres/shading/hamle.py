from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Cell, step
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)
    scattered(p, shaded)

    # The clues and the shaded cells pair off.
    arrivals: dict[Cell, list[Lit]] = {cell: [] for cell in grid.cells}
    landings = {
        start: p.choices(cell for cell in grid.cells if cell[0] == start[0] or cell[1] == start[1])
        for start in clues.texts
    }
    for options in landings.values():
        p.count(options.values(), 1)
        for cell, lit in options.items():
            arrivals[cell].append(lit)
    for cell, lits in arrivals.items():
        p.count([*lits, -shaded[cell]], 1)
    for start, number in p.each(clues.numbers):
        p.require(*(landings[start].get(step(start, way, number), p.false) for way in STRAIGHT))

    shaded.show()
    return shaded


GENRE = Genre(
    id="hamle",
    names=("Hamle",),
    summary="Move every number exactly that far along its row or column, over anything, and shade where "
    "it lands. No two land in one cell or side by side, and the unshaded cells are connected.",
    statements=(
        "Shaded cells may not share an edge.",
        "All the remaining unshaded cells form one connected area.",
        "A clue and its shaded cell are the given distance apart.",
        "Move every numbered cell in one of the four directions by exactly its number of cells.",
        "Clues may be shaded.",
        "Each shaded cell is paired with a clue that shares the same row or column.",
    ),
    form=Form(Text(), decoration=Decoration.TINT),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        2 2 . .
        . . . 2
        . . . .
        . 2 . .
    """),
)
