from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.groups import groups_up_to
from ingest.rules.shading import count_shaded
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid)

    # No area of either colour has more than five cells.
    groups_up_to(p, grid, shaded, 5)
    groups_up_to(p, grid, shaded.opposite, 5)

    # A number counts the shaded cells at its corner.
    for corner, number in p.each(clues.all_numbers):
        count_shaded(p, shaded, grid.cells_at(corner), number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="nibunnogo",
    names=("Nibun-nogo", "Nibunnogo", "ニブンノゴ"),
    summary="Shade cells so that no area, shaded or unshaded, has more than five cells. A number counts "
    "the shaded cells at its corner.",
    statements=(
        "There is no connected area of more than five cells which is entirely shaded or unshaded.",
        "A clue tells how many of the up to four cells that it touches are shaded.",
    ),
    form=Form(Text(r"[0-4?]", on=Place.VERTEX), decoration=Decoration.RINGED),
    link=pz.Layout("nibunnogo", pz.Coded(pz.SMALL, pz.number, pz.vertices)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        fine="""
            + . + . + . + . +
            . . . . . . . . .
            + . 2 . + . 0 . +
            . . . . . . . . .
            + . + . + . + . +
            . . . . . . . . .
            + . + . 4 . + . +
            . . . . . . . . .
            + . + . + . + . +
        """
    ),
)
