from ingest.genres._genre import Genre
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Lines:
    grid = clues.grid
    paths = Lines(p, grid)
    for cell in grid.cells:
        paths.limit_degree(cell, [1] if cell in clues.texts else [1, 2])

    # Every cell is on the path of one clue, which goes on after its first step.
    owned = {clue: paths.joined_to({clue: p.true}) for clue in clues.texts}
    for cell in grid.cells:
        p.count((cells[cell] for cells in owned.values()), 1)
    for clue in clues.texts:
        for cell, lit in paths.exits[clue].items():
            p.require(-lit, *paths.onward(clue, cell).values())

    # A number counts the turns.
    for clue, number in p.each(clues.numbers):
        p.count((p.all_of((lit, paths.turns(cell))) for cell, lit in owned[clue].items()), number)

    paths.show()
    return paths


GENRE = Genre(
    id="turnkey",
    names=("Turnkey",),
    summary="Draw a path of at least three cells from each clue, so that every cell is used once. A "
    "number counts its path's turns.",
    statements=(
        "Draw a path that starts from each clue and covers at least two more cells.",
        "Paths may not cross themselves or each other, branch, or share a cell.",
        "Every cell must be used by a path.",
        "A number gives how many turns its path makes.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . 0 . .
        . . . .
        . . . .
        . ? . .
    """),
)
