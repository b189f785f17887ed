from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.arrows import Arrows
from ingest.rules.connectivity import within
from ingest.rules.numbering import equals_apart
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    arrows = Arrows(p, clues, cells=grid.without([*clues.texts, *clues.shades]).cells)
    equals_apart(arrows, grid.neighbours)

    # The arrows lead to the clues.
    for arrives in arrows.lead_to(clues.texts, arrows.cells).values():
        p.require(arrives)

    # A number counts those that lead to it. If there are too many, there are too many within one step more.
    for clue, number in p.each(clues.numbers):
        near = within(grid, clue, number + 1, arrows.cells)[1:]
        p.count(arrows.lead_to([clue], near).values(), number)

    arrows.show()
    return ()


GENRE = Genre(
    id="arrow-flow",
    names=("Arrow Flow", "アローフロー", "Arofuro"),
    summary="Put an arrow in every empty cell, so that equal arrows never share a side and the arrows "
    "lead from every cell to a number. A number counts the arrows that lead to it.",
    statements=(
        "Place an arrow pointing up, down, left or right in each empty cell.",
        "Black cells contain no arrow.",
        "Identical arrows may not be orthogonally adjacent.",
        "Following the arrows from any cell must lead to a number.",
        "A number gives the count of arrows that lead to it.",
        "Place an arrow in each empty cell.",
        "Starting at any arrow and following the arrows, a number can be reached.",
    ),
    form=Form(Text(), Shades(), decoration=Decoration.RINGS),
    link=pz.Layout("arrowflow", pz.Coded(pz.NUM, pz.table({0: "#"}, pz.number))),
    rules=rules,
    answer=("arrow",),
    example=lambda: sketch("""
        . 1 5 .
        ? . . .
        . . # .
        . . 5 .
    """),
)
