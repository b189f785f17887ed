from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import islands
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def light_or_dark(value: int) -> str:
    return "" if value < 0 else f"{'#' * (value % 2)}{value // 2 or '?'}"


def rules(p: Program, clues: Clues) -> Shading:
    light = clues.texts.keys() - clues.shades.keys()
    shaded = Shading(p, clues.grid, never=light, always=clues.shades)

    # Each area of either colour holds one number, its size.
    islands(p, clues, shaded, among=clues.shades)
    islands(p, clues, shaded.opposite, among=light)

    shaded.show()
    return shaded


GENRE = Genre(
    id="light-and-shadow",
    names=("Light and Shadow", "Licht und Schatten"),
    tags=("light and shadow",),
    summary="Shade cells so that every shaded and every unshaded area holds exactly one number, its size. "
    "A number's cell keeps its printed colour.",
    statements=(
        "Divide the grid into shaded and unshaded areas.",
        "Each shaded or unshaded area contains exactly one clue.",
        "A number gives the size of its area.",
        "Clues in black cells are shaded, and clues in white cells are unshaded.",
        "Areas of the same colour may not share an edge.",
    ),
    form=Form(Shades(), Text(), decoration=Decoration.RINGS),
    link=pz.Layout("lightshadow", pz.Coded(pz.NUM, light_or_dark)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        .  .  2  .
        .  1  .  #2
        .  .  2  .
        .  .  .  #9
    """),
)
