from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import flood
from ingest.rules.corners import connected_at_corners
from ingest.rules.landmarks import numbers_lie_on
from ingest.rules.rooms import apart_across_borders, one_group_a_room
from ingest.rules.shading import circles_show_colours
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    olives = [cell for cell, colour in clues.circles.items() if colour == "white"]
    numbers_lie_on(clues, olives, "a white circle")
    shaded = Shading(p, grid)
    circles_show_colours(p, clues, shaded)

    # A region has at most one group, which touches the others only at corners. They all connect.
    one_group_a_room(p, clues, shaded, or_none=True)
    apart_across_borders(p, clues, shaded)
    connected_at_corners(p, grid, shaded)

    # A number counts the white circles of its area.
    for cell, number in p.each(clues.givens):
        area = flood(p, grid.neighbours, shaded.opposite, [cell])
        p.count((area[olive] for olive in olives), number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="martini",
    names=("Martini", "マティーニ"),
    tags=("martini",),
    summary="Shade at most one group in each region; groups share no side and all connect at corners. "
    "Black circles are shaded, and white ones are not. A number counts the white circles of its "
    "unshaded area.",
    statements=(
        "Each region contains at most one group of connected shaded cells.",
        "Shaded cells may not share an edge across a region border.",
        "Shaded groups may not share a border.",
        "All shaded cells form one diagonally connected network.",
        "Black circles must be shaded.",
        "White circles must be unshaded.",
        "A number gives the count of white circles in its connected unshaded area, including itself.",
    ),
    form=Form(Borders(), Symbols(("circle",), ("black", "white")), Text(r"[0-9]+")),
    link=pz.Layout(
        "martini",
        pz.BORDERS,
        pz.Coded(pz.NUM, pz.table({0: "*", pz.UNKNOWN: "o"}, lambda number: f"o{number}")),
    ),
    rules=rules,
    answer=("shade",),
    inner_borders=("inner-walls",),
    example=lambda: sketch(
        """
            o1 .  *  o
            .  *  .  .
            .  o  *  .
            .  *  o2 .
        """,
        regions="""
            a a a a
            b a c d
            b b d d
            b b d d
        """,
    ),
)
