from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    grid = clues.squares
    in_rows = {grid.edge(a, b): (a, b) for a, b in grid.pairs if a[0] == b[0]}
    if astray := clues.symbols.keys() - in_rows.keys():
        raise Invalid(f"The dot at {list(min(astray))} is not between two cells of a row.")
    loop = full_loop(p, grid)

    for edge, (a, b) in p.each(in_rows):
        p.same(loop.turns(a), loop.turns(b) if edge in clues.symbols else -loop.turns(b))

    loop.show()
    return loop


GENRE = Genre(
    id="russian-loop",
    names=("Russian Loop",),
    summary="Draw one loop through every cell. Two neighbours in a row have a dot between them exactly "
    "where the loop turns in both or goes straight in both.",
    statements=(
        "Draw a loop that visits every cell.",
        "A dot is given between every two horizontally adjacent cells in which the loop turns in both or "
        "goes straight in both.",
        "All possible dots are given.",
        "The negative constraint applies to the rows, but not to the columns.",
    ),
    form=Form(Symbols(("circle",), on=Place.EDGE)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . . . .
            . . . . .
            . . . . .
            . . . . .
        """,
        at={(0, 1.5): "o", (0, 2.5): "o", (1, 2.5): "o", (2, 2.5): "o", (3, 1.5): "o", (3, 2.5): "o"},
    ),
)
