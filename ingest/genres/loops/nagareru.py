from ingest.genres._genre import Genre
from ingest.geometry import AXES, OPPOSITE, STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.headings import Headings
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    white = clues.squares.without(clues.shades)
    arrows = {cell: mark.direction or "" for cell, mark in clues.cell_symbols.items()}
    loop = Loop(p, white, among=[cell for cell in arrows if cell in white][:1])
    headings = Headings(p, loop)

    for cell, way in p.each(arrows):
        if cell in white:
            # The loop follows an arrow.
            p.require(headings.passes(cell, way))
            continue
        # It goes neither against a wind nor across it.
        for blown in white.ray(cell, way):
            p.forbid(headings.leaves(blown, OPPOSITE[way]))
            p.forbid(*(loop.leaves(blown, side) for side in AXES[way in AXES[0]]))

    loop.show()
    return loop


GENRE = Genre(
    id="nagareru",
    names=("Nagareru-Loop", "Nagareru", "Nagare", "流れるループ"),
    tags=("nagare",),
    summary="Draw one directed loop that avoids black cells and follows every arrow straight through its "
    "cell. A fan in a black cell blows up to the next black cell: the loop never goes against a "
    "wind, and turns to follow one that it enters.",
    statements=(
        "Draw a directed loop that does not pass through black cells.",
        "The loop goes straight through every black arrow in the direction of the arrow.",
        "A white arrow in a black cell is a fan that blows wind in its direction up to the next black cell.",
        "The loop may not travel against the wind.",
        "When the loop enters a wind from the side, it must turn in the direction of the wind.",
        "A loop that enters the wind from the side turns, and moves at least one cell in the direction "
        "of the wind.",
    ),
    form=Form(Shades(), Symbols(("arrow",), directions=STRAIGHT)),
    link=pz.Layout(
        "nagare",
        pz.spelled(
            {str(v): "#" * (v >= 5) + pz.pointing(":arrow").get(v % 5, "") for v in range(1, 10)}, skip="a"
        ),
    ),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .        .        #        #:arrow<
        #:arrowv #:arrow> .        .
        .        .        .        #:arrowv
        .        .        #:arrowv .
    """),
)
