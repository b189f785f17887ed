from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.loops import Loop, pointing_numbers
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> None:
    empty = clues.grid.without(clues.texts)

    # The loop passes every empty cell that is not shaded, so one of any two neighbours.
    loop = Loop(p, empty, among=empty.pairs[0] if empty.pairs else ())
    shaded = {cell: -visited for cell, visited in loop.visits.items()}

    # Shaded cells do not share a side.
    for a, b in empty.pairs:
        p.forbid(shaded[a], shaded[b])

    # A clue counts the shaded cells in its direction, past other clues and holes.
    for _, (_, ahead, number) in p.each(pointing_numbers(clues)):
        p.count((shaded[cell] for cell in ahead if cell in empty), number)

    loop.show()
    p.show_shade(shaded)


GENRE = Genre(
    id="yajilin",
    names=("Yajilin", "Yajirin", "Arrow Ring", "ヤジリン"),
    tags=("yajilin",),
    summary="Shade some cells, no two side by side, and draw one loop through all the other empty cells. A "
    "clue counts the shaded cells in the direction of its arrow.",
    form=Form(Text(directions=STRAIGHT), Text(r"\?"), decoration=Decoration.TINT),
    link=pz.Layout(
        "yajilin yajirin", pz.Clues(pz.ARROWS, pz.arrow_clue), flags={"o": "shade-outside", "b": None}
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
