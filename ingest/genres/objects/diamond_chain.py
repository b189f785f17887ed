from ingest.genres._genre import Genre
from ingest.geometry import Point, between
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.links import all_linked
from ingest.solver.clues import Clues
from ingest.solver.placement import Placement
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    blocks = Placement(p, grid, grid.without(clues.shades).blocks())
    diamonds = {between(block[0], block[-1]): laid for block, laid in blocks.laid.items()}
    tips = {(r, c): [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)] for r, c in diamonds}

    # A number counts the diamonds that touch its cell.
    for wall, number in p.each(clues.numbers):
        corners = set(grid.corners(wall))
        p.count((laid for centre, laid in diamonds.items() if corners.intersection(tips[centre])), number)

    # Everything is connected. No tip lies at the centre of a diamond, so a vertex stands for one thing.
    links: list[tuple[Point, Point, Lit]] = [(at, tip, diamonds[at]) for at in diamonds for tip in tips[at]]
    links += [(wall, corner, p.true) for wall in clues.shades for corner in grid.corners(wall)]
    members: dict[Point, Lit] = dict.fromkeys(clues.shades, p.true)
    all_linked(p, members | diamonds, links)

    p.show_each(diamonds, kind="symbol", shape="diamond")
    return ()


GENRE = Genre(
    id="diamond-chain",
    names=("Diamond Chain",),
    summary="Place diamonds, each inscribed in a 2x2 block of white cells of its own. A number counts the "
    "diamonds whose tips touch its black cell. Diamonds and black cells are all connected through "
    "the points where they meet.",
    statements=(
        "Place diamonds in the grid, each in a 2x2 area of white cells.",
        "Two diamonds may not share a cell.",
        "A number gives the count of diamonds that touch its black cell.",
        "All diamonds and black cells form one network, connected at their corners.",
    ),
    form=Form(Shades(), Text(r"[0-8?]", on_shade=True)),
    link=pz.Layout("diamond", pz.Coded(pz.SMALL, pz.wall)),
    rules=rules,
    answer=("diamond",),
    example=lambda: sketch("""
        .  .  .  .  .
        .  .  .  .  .
        .  #2 #2 .  #1
        .  .  .  .  .
        .  .  .  .  #1
    """),
)
