from ingest.genres._genre import Genre
from ingest.geometry import AXES
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import numbers_lie_on, white_regions
from ingest.rules.shading import apart
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    white = clues.squares.without(clues.shades)
    numbers_lie_on(clues, white.cells, "white cell")
    star, lines = Pieces(p, white), Lines(p, white)

    # Each region has one star, and stars never touch.
    for region in white_regions(clues):
        p.count((star[cell] for cell in region), 1)
    apart(p, white, star, corners_too=True)

    # Lines run straight from star to star, do not cross, and join all the stars.
    for cell in white.cells:
        for back, forward in AXES:
            p.same(lines.leaves(cell, back), lines.leaves(cell, forward), when=[-star[cell]])
        p.forbid(-star[cell], lines.leaves(cell, "up"), lines.leaves(cell, "left"))
    for region in white_regions(clues)[:1]:
        lines.all_joined_to({cell: star[cell] for cell in region}, star)

    # A number counts the lines at its region's star.
    for _, (region, number) in p.each(clues.region_numbers):
        for cell in filter(white.__contains__, region):
            p.count(lines.exits[cell].values(), number, when=[star[cell]])

    star.show("star")
    lines.show()
    return ()


GENRE = Genre(
    id="seiza",
    names=("Seiza", "If I Could Be a Constellation", "星座になれたら"),
    summary="Put one star in each region, none touching even at a corner, and join them into one network "
    "by straight lines that do not cross and avoid black cells. A region's number counts the "
    "lines at its star.",
    statements=(
        "Place exactly one star in each region.",
        "Stars may not touch each other, not even diagonally.",
        "Connect the stars into one network with horizontal or vertical straight lines.",
        "Lines may not cross each other or black cells.",
        "A number gives the count of lines connected to the star in its region.",
    ),
    form=Form(Borders(), Shades(), Text(r"[0-4?]", of_region=True)),
    link=pz.Layout("seiza", pz.BORDERS, pz.BLACK_CELLS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("star", "line"),
    example=lambda: sketch(
        """
            . 3 . 2 .
            . . . . .
            . 2 . . .
            . . . . .
            . . . . #
        """,
        regions="""
            a b b c c
            a a b c c
            a d d e e
            a d e e e
            a d d e f
        """,
    ),
)
