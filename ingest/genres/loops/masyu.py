from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.pearls import pearls
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = Loop(p, clues.grid, among=clues.circles)

    # The loop passes every circle: straight through a white one, with a turn just before or after it;
    # turning on a black one, and straight through the cells before and after it.
    pearls(p, clues, loop)

    loop.show()
    return loop


GENRE = Genre(
    id="masyu",
    names=(
        "Masyu",
        "Mashu",
        "Pearl",
        "Pearls",
        "White and Black Pearls",
        "Shiroshinju Kuroshinju",
        "ましゅ",
        "白真珠黒真珠",
        "Perlen",
        "Perly",
        "珍珠",
    ),
    tags=("masyu",),
    summary="Draw one loop through every circle. It goes straight through a white circle and turns just "
    "before or after it; it turns on a black circle and goes straight through the cells before and "
    "after.",
    statements=(
        "Draw a loop that passes through every circle.",
        "Some cells contain a black or a white circle.",
        "The loop turns on a black circle, and goes straight through the cells before and after it.",
        "The loop goes straight through a white circle, and turns in at least one of the cells next to it.",
        "The loop turns in the cell before or after it.",
        "It may turn in both, but not in neither.",
        "The loop turns in the cell visited just before or after a white circle.",
        "The loop goes straight in the cells just before and after a black circle.",
        "Cells without a circle may stay unused.",
        "The loop goes straight for two cells on both sides of a black circle.",
        "The loop turns on a black circle, and does not turn in the cells before and after it.",
        "The loop does not turn on a white circle, but turns in the cell before or after it.",
        "The loop extends at least two cells in both directions from a black circle.",
        "The loop turns in at least one of the cells next to a white circle.",
        "The loop goes straight on both sides of a black circle, until the middle of the second cell.",
    ),
    form=Form(Symbols(("circle",), colors=("black", "white"))),
    link=pz.Layout("masyu mashu pearl", pz.Coded(pz.THREE, pz.circle), flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . o . * .
        . . . . . .
        . . o . * .
        . . . o o .
        . . . . o .
        . . . . . .
    """),
)
