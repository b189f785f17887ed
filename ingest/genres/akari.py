from ingest.genres._genre import Genre
from ingest.geometry import Cell, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> None:
    white = clues.grid.without(clues.shades)
    bulb = p.choices(white.cells)

    # No bulb is lit by another.
    lit_by: dict[Cell, list[Lit]] = {cell: [] for cell in white.cells}
    for direction in ("right", "down"):
        for first in white.cells:
            if step(first, direction, -1) not in white:
                run = [first, *white.ray(first, direction)]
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

    p.show_each(bulb, kind="symbol", shape="circle")


GENRE = Genre(
    id="akari",
    names=("Akari", "Light Up", "Lightup", "Bijutsukan", "美術館"),
    tags=("akari",),
    summary="Place light bulbs so that every white cell is lit and no bulb lights another. "
    "A wall's number counts the bulbs beside it.",
    form=Form(Shades(), Text(r"[0-4?]", on_shade=True)),
    link=pz.Layout("akari lightup bijutsukan", pz.Clues(pz.SMALL, pz.wall)),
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
