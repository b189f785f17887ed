from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import numbers_lie_on
from ingest.rules.trails import ANY_COUNT, Trail, counted_down
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines
from ingest.solver.program import Program


def _firefly(value: tuple[str, int]) -> str:
    way, turns = value
    return f":circle/white{way and '/' + way},{turns if turns >= 0 else '.'}"


def rules(p: Program, clues: Clues) -> Lines:
    grid, flies = clues.squares, clues.cell_symbols
    dots = {cell: mark.direction for cell, mark in flies.items() if mark.direction}
    numbers_lie_on(clues, dots, "circle with a dot")
    beams = Lines(p, grid)
    used = {cell: p.true if cell in flies else beams.passes(cell) for cell in grid.cells}

    # A beam leaves each dot, and makes its number of turns on the way to a circle. No two share a segment.
    starts = []
    for cell, way in dots.items():
        p.require(beams.leaves(cell, way))
        if step(cell, way) in grid:
            starts.append(((cell, step(cell, way)), clues.givens.get(cell, ANY_COUNT), p.true))
    Trail(
        p, beams, starts, lambda left, at: counted_down(left, at.turns), flies, lambda left, _: left <= 0
    ).covers_once()

    # The beams join all circles.
    beams.all_joined_to(dict.fromkeys(list(flies)[:1], p.true), used)

    beams.show()
    return beams


GENRE = Genre(
    id="hotaru-beam",
    names=("Hotaru Beam", "Firefly", "Hotaru", "ホタルビーム"),
    tags=("firefly",),
    summary="A beam leaves each circle at its dot and ends at a circle, on a side without a dot. A number "
    "counts its beam's turns. Beams neither cross nor branch, and join all circles.",
    statements=(
        "For each circle, draw a path starting from its black dot, moving along the gridlines, and ending "
        "at a circle, but not on the side containing another black dot.",
        "A path may end at the same circle that it started at.",
        "Paths may not cross themselves, each other, or pass through circles.",
        "A number in a circle gives how many turns the path exiting from its dot makes.",
        "All circles must be joined by paths to form one connected network.",
        "A path ends at a circle (including potentially the same one it started at).",
        "From each circle's dot, draw a line along the grid lines to another circle.",
        "All circles form one connected network.",
        "Lines may not branch or intersect, and may not connect two dots.",
    ),
    form=Form(Symbols(("circle",), directions=(*STRAIGHT, None)), Text()),
    link=pz.Layout("firefly", pz.Coded(pz.ARROWS, _firefly)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .                .                .                .
        .                .                :circle/white^   :circle/whitev,1
        .                .                .                .
        .                :circle/white<,2 .                .
    """),
)
