from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.trails import Passing, Trail, leaving
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def _after(state: tuple[str, bool], at: Passing) -> tuple[str, bool] | None:
    color, has_turned = state
    return None if has_turned and at.turns else (color, has_turned or at.turns)


def rules(p: Program, clues: Clues) -> Loop:
    circles = clues.circles
    loop = Loop(p, clues.squares, among=list(circles)[:1])
    loop.visit(circles)

    # It turns once on the way to a circle of the other colour, and not at all to one of the same.
    starts = [start for cell, color in circles.items() for start in leaving(loop, cell, (color, False))]
    trail = Trail(
        p, loop, starts, _after, circles, lambda state, cell: state[1] == (state[0] != circles[cell])
    )
    if circles:
        trail.covers_both_ways()

    loop.show()
    return loop


GENRE = Genre(
    id="kuroshiro",
    names=("Kuroshiro Loop", "Kuroshiro", "クロシロループ"),
    summary="Draw one loop through every circle. From one circle to the next it has no turn if their "
    "colours match, and exactly one if they differ.",
    statements=(
        "Draw a loop that passes through every circle.",
        "The loop may not turn between two consecutive circles of the same colour.",
        "The loop turns exactly once between two consecutive circles of different colours.",
        "The loop may turn or go straight on a circle.",
    ),
    form=Form(Symbols(("circle",), colors=("black", "white"))),
    link=pz.Layout("bwloop", pz.Coded(pz.THREE, pz.circle), flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        o . o .
        . . . .
        . . . *
        . . . .
    """),
)
