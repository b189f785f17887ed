from ingest.geometry import Place
from ingest.model.errors import Unsupported
from ingest.rules.trails import Trail, leaving
from ingest.solver.clues import Clues
from ingest.solver.lines import Fence, Loop
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def colours_take_turns(p: Program, clues: Clues, loop: Loop) -> None:
    colors = clues.circles
    if isinstance(loop, Fence) or set(colors.values()) - {"black", "white"}:
        raise Unsupported("The variant alternating needs a loop through cells with black and white circles.")
    starts = [start for cell in colors if cell in loop.grid for start in leaving(loop, cell, colors[cell])]
    Trail(p, loop, starts, lambda color, _: color, colors, lambda color, cell: colors[cell] != color)


VARIANT = Variant(
    id="alternating",
    names=("Alternating", "Alternate"),
    summary="Along the loop, black and white circles take turns.",
    statements=(
        "The loop must alternate between black and white circles.",
        "The loop may not pass through two circles of the same color consecutively.",
    ),
    changes=(on(Loop, colours_take_turns),),
    fits=lambda form: (
        "circle" in form.symbols
        and set(form.symbols["circle"].colors) == {"black", "white"}
        and form.symbols["circle"].on is Place.CELL
    ),
)
