from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import white_runs
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Pieces:
    white = clues.grid.without(clues.shades)
    bulb = Pieces(p, white)

    # No bulb is lit by another.
    lit_by: dict[Cell, list[Lit]] = {cell: [] for cell in white.cells}
    for run in white_runs(white):
        p.count((bulb[cell] for cell in run), 0, 1)
        shines = p.any_of(bulb[cell] for cell in run)
        for cell in run:
            lit_by[cell].append(shines)

    # Every white cell is lit.
    for runs in lit_by.values():
        p.require(*runs)

    # A wall's number counts the bulbs beside it.
    for wall, number in p.each(clues.numbers):
        p.count((bulb[cell] for cell in white.neighbours(wall)), number)

    bulb.show("circle")
    return bulb


GENRE = Genre(
    id="akari",
    names=("Akari", "Light Up", "Lightup", "Bijutsukan", "美術館", "Beleuchtung", "数灯"),
    tags=("akari",),
    summary="Place light bulbs so that every white cell is lit and no bulb lights another. "
    "A wall's number counts the bulbs beside it.",
    statements=(
        "Place lights in some white cells so that every white cell is lit.",
        "A light illuminates its own cell and all cells that it sees in its row and column, up to a black "
        "cell or the edge.",
        "Place lights in some cells so that every cell is lit.",
        "Place lights until all white cells are lit.",
        "A light shines along its row and column, up to a black cell.",
        "Lights may not illuminate each other.",
        "No two lights see each other.",
        "A number gives the count of lights in the cells next to it.",
        "A number on a black cell tells how many lights are adjacent to it.",
        "Lights may not be placed on black cells.",
        "Black cells block light.",
        "A light lights its own cell and the white cells in each direction, until its beam meets a black "
        "cell or the edge.",
        "Every white cell is lit by at least one light.",
        "A light occupies one white cell.",
        "A black cell without a number may have any amount of lights around it.",
        "A numbered cell has that many lights next to it.",
        "A light shines horizontally and vertically until it meets a black cell.",
        "A light lights the white cells in each direction until its beam encounters a black cell or the "
        "edge.",
        "Place lights, shown as circles.",
        "A light may be in any white cell, and a number gives how many lights are next to it.",
    ),
    form=Form(Shades(), Text(r"[0-4?]", on_shade=True)),
    link=pz.Layout("akari lightup bijutsukan", pz.Coded(pz.SMALL, pz.wall)),
    rules=rules,
    answer=("circle",),
    example=lambda: sketch("""
        .  .  #2 .  .  #2 .
        #  .  .  .  .  .  #3
        .  .  .  .  .  .  .
        .  .  .  .  .  .  .
        .  .  .  .  .  .  .
        #1 .  .  .  .  .  #1
        .  #2 .  .  #1 .  .
    """),
)
