from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.strokes import one_stroke_each, show_strokes_as_bars
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    strokes = one_stroke_each(p, grid)

    # No three strokes lie side by side.
    for direction, across in ("right", (3, 1)), ("up", (1, 3)):
        for three in grid.blocks(*across):
            p.forbid(*(strokes[direction][cell] for cell in three))

    # A number counts its region's strokes of one kind.
    for _, (region, number) in p.each(clues.region_numbers):
        counts_flat = p.choice()
        for direction, counted in ("right", counts_flat), ("up", -counts_flat):
            p.count((strokes[direction][cell] for cell in region), number, when=[counted])

    show_strokes_as_bars(p, strokes)
    return ()


GENRE = Genre(
    id="juosan",
    names=("Juosan", "縦横さん"),
    summary="Give every cell a flat or an upright stroke. No three flat strokes lie one above another, "
    "nor three upright ones side by side. A number is its region's count of flat strokes, or of "
    "upright ones.",
    statements=(
        "Place a horizontal or vertical line in each cell.",
        "There may not be three parallel lines in consecutive cells, side by side.",
        "Three horizontal lines may not be stacked vertically, and three vertical lines may not be "
        "adjacent horizontally.",
        "A number gives the count of either the horizontal or the vertical lines in its region.",
        "A number in a region counts its horizontal or its vertical lines, whichever are at least half.",
        "No run of three cells contains distinct parallel lines.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("juosan", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("bar",),
    example=lambda: sketch(
        """
            2 . 2 .
            3 . . 2
            3 2 . .
            . . . .
        """,
        regions="""
            a a b b
            c c c d
            e f f d
            e e f f
        """,
    ),
)
