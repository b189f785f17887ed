from ingest.genres._genre import Genre
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rooms import pairs_across_borders, room_counts
from ingest.rules.shading import count_in_regions, wall
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.grid)
    wall(p, shaded, among=min(clues.regions, key=len))
    count_in_regions(p, clues, shaded)

    counts = room_counts(p, clues, shaded)
    for options in counts:
        p.require(*options.values())
    for a, b in pairs_across_borders(clues):
        here, there = counts[clues.region_of[a]], counts[clues.region_of[b]]
        for count in sorted(here.keys() & there.keys()):
            p.forbid(shaded[a], shaded[b], here[count], there[count])

    shaded.show()
    return shaded


GENRE = Genre(
    id="nanro-signpost",
    names=("Nanro Signpost", "Signpost Nanro"),
    summary="Shade at least one cell of each region, and as many as its number. Shaded cells are "
    "connected and fill no 2x2 block, and never meet across the border of two regions with equal "
    "counts.",
    statements=(
        "Each region contains at least one shaded cell.",
        "A number in a region gives the count of shaded cells in that region.",
        "Cells with numbers may be shaded or unshaded.",
        "All shaded cells form one connected area.",
        "No 2x2 area is entirely shaded.",
        "Where two shaded cells share an edge across a border, their regions contain different counts of "
        "shaded cells.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            . . . .
            . . 2 3
            . . . .
            . 2 . .
        """,
        regions="""
            a b b b
            a b c d
            a e c d
            e e c d
        """,
    ),
)
