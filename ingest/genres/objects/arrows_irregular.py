from ingest.genres._genre import Genre
from ingest.geometry import CLOCKWISE
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.arrows import aim_at_numbers
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares.whole
    white = clues.squares.without(clues.shades)
    aim_at_numbers(
        p,
        clues,
        {
            cell: [way for way in CLOCKWISE if clues.shades.keys() & grid.ray(cell, way)]
            for cell in white.cells
        },
    )
    return ()


GENRE = Genre(
    id="arrows-irregular",
    names=("Arrows Irregular", "Irregular Arrows"),
    summary="Put an arrow, in one of eight directions, in every white cell. Each points at some gray "
    "cell, and a number counts the arrows that point at it, from any distance.",
    statements=(
        "Place an arrow into each empty cell, facing one of the eight main directions.",
        "Each arrow points at at least one gray cell inside the grid.",
        "A number inside the grid gives the count of arrows that point at it.",
    ),
    form=Form(Shades(("gray",)), Text(on_shade=True)),
    rules=rules,
    answer=("arrow",),
    example=lambda: sketch("""
        .  .  .
        .  %1 %3
        %0 %1 .
    """),
)
