from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import loop_or_shade
from ingest.rules.shading import count_shaded
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> tuple[Loop, Shading]:
    # The loop passes every empty cell that is not shaded, and shaded cells do not share a side.
    loop, shaded = loop_or_shade(p, clues, closed=clues.texts)

    # A clue counts the shaded cells in its direction, past other clues and holes.
    for _, (_, ahead, number) in p.each(clues.pointing_numbers):
        count_shaded(p, shaded, ahead, number)

    loop.show()
    shaded.show()
    return loop, shaded


GENRE = Genre(
    id="yajilin",
    names=("Yajilin", "Yajirin", "Arrow Ring", "ヤジリン"),
    tags=("yajilin",),
    summary="Shade some cells, no two side by side, and draw one loop through all the other empty cells. A "
    "clue counts the shaded cells in the direction of its arrow.",
    statements=(
        "Draw a loop that passes through all the remaining empty cells.",
        "Shade all the cells that the loop does not visit.",
        "Shaded cells may not share an edge.",
        "Clues cannot be shaded.",
        "The loop may not pass through clues or shaded cells.",
        "A number gives the count of shaded cells in a straight line in the direction of its arrow.",
        "There may be shaded cells that no clue points at.",
        "It counts the shaded cells between the clue and the edge of the grid, in that direction.",
        "Clues see through each other.",
        "Shade some white cells, then draw a loop through all remaining white cells.",
        "Gray cells are not part of the loop.",
        "Shaded cells may stand where no clue sees them or interferes with them.",
        "There may be shaded cells that do not see or interfere with a clue.",
        "Shade some cells and draw a loop through all the other cells.",
        "Every cell that is not visited by the loop is shaded.",
        "Clues can be neither shaded nor visited by the loop.",
        "Not every shaded cell needs an arrow that points at it.",
        "Shade every cell that the loop misses, except the clues.",
        "Shade some cells and draw one loop, which passes through the remaining cells.",
    ),
    form=Form(Text(directions=STRAIGHT), Text(r"\?"), decoration=Decoration.TINT),
    link=pz.Layout(
        "yajilin yajirin", pz.Coded(pz.ARROWS, pz.arrow_clue), flags={"o": "shade-outside", "b": None}
    ),
    rules=rules,
    answer=("line", "shade"),
    example=lambda: sketch("""
        .  .  .  .  .
        1> .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  0v .  .
    """),
)
