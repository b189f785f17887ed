from itertools import pairwise

from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rectangles import bars
from ingest.rules.regions import given_borders, no_four_corners
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.squares
    cover = ExactCover(p, grid, bars(grid, range(2, max(grid.rows, grid.cols) + 1)))
    given_borders(p, clues, cover)
    no_four_corners(p, cover)

    # An arrow has a border in front of it.
    for cell, mark in p.each(dict(clues.in_cells("text"))):
        p.forbid(cover.joins[cell].get(step(cell, mark.direction or ""), p.true))

    # Its number is its bar's length, and counts the borders that way.
    for cell, (_, ahead, number) in p.each(clues.pointing_numbers):
        cover.has_area(cell, number)
        p.count((-cover.joins[a][b] for a, b in pairwise([cell, *ahead])), number)

    cover.show(printed=clues.borders)
    return cover


GENRE = Genre(
    id="yajitatami",
    names=("Yajitatami", "ヤジタタミ"),
    summary="Divide the grid into bars of at least two cells, no four meeting at a vertex. A clue has a "
    "border right in front of it. Its number is its bar's length, and counts the other bars in "
    "its direction.",
    statements=(
        "Divide the grid into rectangles that are one cell wide and at least two cells long.",
        "A number gives the size of its region.",
        "A number also counts the other regions in the direction of its arrow.",
        "There must be a border directly in front of each arrow.",
        "Four regions may not meet at a corner: borders may not form a four-way intersection.",
    ),
    form=Form(Text(directions=STRAIGHT), Borders(regions=False)),
    link=pz.Layout("yajitatami", pz.Coded(pz.ARROWS, pz.arrow_clue), pz.IfAny(pz.BORDERS)),
    holes=False,
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        .  .  .  2< .
        .  .  .  .  2<
        .  .  2< .  .
        .  .  .  .  .
    """),
)
