from ingest.genres._genre import Genre
from ingest.geometry import Place, touching
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.connectivity import connected
from ingest.solver.program import Program
from ingest.solver.shading import opposite, shading


def rules(p: Program, clues: Clues) -> None:
    grid = clues.grid
    shaded = shading(p, grid)

    # A number counts the shaded cells at its corner.
    numbers = {
        mark.spot: int(mark.text) for mark in clues.board.of_kind("text") if mark.text and mark.text != "?"
    }
    sure_of_water = []
    for corner, number in p.each(numbers):
        cells = [cell for cell in touching(corner) if cell in grid]
        p.count((shaded[cell] for cell in cells), number)
        if number < len(cells):
            sure_of_water.append((number, cells))

    # Unshaded cells are connected.
    connected(p, grid, opposite(shaded), among=min(sure_of_water)[1] if sure_of_water else None)


GENRE = Genre(
    id="creek",
    names=("Creek", "クリーク"),
    tags=("creek",),
    summary="Shade cells and leave the rest connected. A number counts the shaded cells that touch its "
    "corner.",
    form=Form(Text(r"[0-4?]", on=Place.VERTEX), decoration=Decoration.RINGS),
    link=pz.Layout(
        "creek",
        pz.Clues(pz.SMALL, pz.number, pz.vertices),
        old={"d": pz.Clues(pz.ONE_EACH, pz.number, pz.vertices)},
    ),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        fine="""
            + . + . + . + . +
            . . . . . . . . .
            + . 3 . + . 3 . +
            . . . . . . . . .
            + . + . + . + . 1
            . . . . . . . . .
            + . 3 . 2 . + . +
            . . . . . . . . .
            + . + . + . + . 1
        """
    ),
)
