from ingest.genres._genre import Genre
from ingest.geometry import AXES, Place
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.loops import full_loop
from ingest.rules.numbering import either_side
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def _fit(color: str | None, one: int, other: int) -> bool:
    return abs(one - other) == 1 if color == "white" else max(one, other) == 2 * min(one, other)


def rules(p: Program, clues: Clues) -> Loop:
    grid = clues.squares
    loop = full_loop(p, grid)

    for edge, dot in p.each(clues.symbols):
        a, b = sorted(either_side(clues, edge))
        p.require(loop.joins(a, b))
        back, forward = AXES[a[0] == b[0]]
        # That the first turn is in the first, the second, ... cell on either side.
        before, after = (
            {steps + 1: loop.runs(cell, way, steps) for steps in range(len(grid.ray(cell, way)) + 1)}
            for cell, way in ((a, back), (b, forward))
        )
        for near, far in (before, after), (after, before):
            for one, lit in near.items():
                p.require(-lit, *(far[other] for other in far if _fit(dot.color, one, other)))

    loop.show()
    return loop


GENRE = Genre(
    id="kropki-loop",
    names=("Kropki Loop",),
    summary="Draw one loop through every cell and every dot. Count the cells from a dot up to and "
    "including the first turn, each way: the counts differ by 1 at a white dot, and one is twice "
    "the other at a black dot.",
    statements=(
        "Draw a loop through all cells that passes through every circle.",
        "The counts of cells from a black circle up to and including the first turn in one direction and "
        "in the other direction have a 1:2 ratio.",
        "The counts of cells from a white circle up to and including the first turn in one direction and "
        "in the other direction are consecutive.",
    ),
    form=Form(Symbols(("circle",), ("black", "white"), on=Place.EDGE)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . . . .
            . . . . .
            . . . . .
            . . . . .
        """,
        at={(1.5, 3): "*", (2.5, 2): "*"},
    ),
)
