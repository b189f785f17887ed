from ingest.genres._genre import Genre
from ingest.model.errors import Invalid
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.corners import no_contacts
from ingest.rules.snakes import no_cycle, route_lengths
from ingest.solver.cells import Cells, Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid, numbers = clues.squares, clues.givens
    roots = [cell for cell, number in numbers.items() if number == 1]
    if len(roots) != 1:
        raise Invalid(f"The board needs one 1, and has {len(roots)}.")
    shaded = Shading(p, grid, where=Cells(p, grid, always=clues.texts))

    # The shaded cells form a tree that does not meet itself, and ends on the clues alone.
    connected(p, grid, shaded, root=roots[0])
    no_cycle(p, grid, shaded)
    no_contacts(p, grid, shaded)
    for cell in grid.cells:
        least, most = (1, 1) if cell in clues.texts else (2, 4)
        p.count((shaded[other] for other in grid.neighbours(cell)), least, most, when=[shaded[cell]])

    # A number counts the cells from the 1.
    has_length = route_lengths(p, grid, shaded, roots[0])
    for cell, number in p.each(numbers):
        p.require(has_length(cell, number))

    shaded.show()
    return shaded


GENRE = Genre(
    id="hydra",
    names=("Hydra",),
    summary="Shade a tree that fills no 2x2 block and does not touch itself at a corner. Its ends are "
    "exactly the numbers, and each counts the cells on the way to it from the 1.",
    statements=(
        "All shaded cells form one connected area with no loops.",
        "No 2x2 area is entirely shaded.",
        "The shaded cells do not touch themselves, not even diagonally.",
        "Every clue is a dead end of the shaded area, and every dead end has a clue.",
        "A number gives the length of the path of shaded cells from the 1 to it, including both.",
        "Clues are shaded, and are the shaded cells that touch only one other.",
        "The shortest path along shaded cells from the 1 to another clue occupies that clue's number of "
        "cells.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS | Decoration.TINT),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . .
        . . . . .
        . 3 . . .
        1 . . 4 .
        . 3 . . .
    """),
)
