from ingest.genres._genre import Genre
from ingest.geometry import AXES, STRAIGHT, Cell, step
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def _next_segments(p: Program, loop: Loop, start: Cell, direction: str, texts: list[str]) -> None:
    found = [(start, direction, tuple(sorted(texts)))]
    reached = {found[0]: loop.leaves(start, direction)}
    p.require(reached[found[0]])
    for cell, way, left in found:
        here, fitting = reached[cell, way, left], []
        for steps, end in enumerate(loop.grid.ray(cell, way), 1):
            # A `?` is kept for a length that is not listed.
            if (text := str(steps) if str(steps) in left else "?") in left:
                fitting.append(loop.runs(cell, way, steps))
                rest = left[: left.index(text)] + left[left.index(text) + 1 :]
                for turn in AXES[way in AXES[0]] if rest else ():
                    if (end, turn, rest) not in reached:
                        reached[end, turn, rest] = p.atom()
                        found.append((end, turn, rest))
                    p.rule(reached[end, turn, rest], here, fitting[-1], loop.leaves(end, turn))
        p.require(-here, *fitting)


def rules(p: Program, clues: Clues) -> Loop:
    ways = {cell: mark.direction or "" for cell, mark in clues.in_cells("text")}
    for cell, mark in clues.in_cells("text"):
        if mark.direction != ways[cell]:
            raise Invalid(f"The numbers at {list(cell)} point in different directions.")
    loop = Loop(p, clues.squares.without(clues.shades), among=[step(*clue) for clue in ways.items()][:1])

    # The segments that follow from where the arrow points have the clue's lengths, in any order.
    for cell, way in p.each(ways):
        texts = [mark.text or "" for at, mark in clues.in_cells("text") if at == cell]
        _next_segments(p, loop, step(cell, way), way, texts)

    loop.show()
    return loop


GENRE = Genre(
    id="disorderly-loop",
    names=("Disorderly Loop", "Disloop"),
    summary="Draw one loop that avoids the gray cells. It turns in the cell that an arrow points at and "
    "leaves that way; the clue's numbers are, in any order, the lengths of the next segments.",
    statements=(
        "Draw a loop through some of the cells.",
        "Clued cells may not be used by the loop.",
        "The loop may not pass through gray cells.",
        "Clues give the lengths of the next N line segments in the loop, not necessarily in order, "
        "starting with a line in the cell adjacent to the clue in the direction of its arrow and moving in "
        "the direction of the arrow, where N is the amount of numbers in the clue.",
        "A question mark stands for any number.",
    ),
    form=Form(Shades(("gray",)), Text(directions=STRAIGHT, each=5, on_shade=True)),
    link=pz.Layout("disloop", pz.ARROW_LISTS, flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        %1>,1> .      .      .
        .      .      .      .
        .      .      .      .
        .      .      %2<,?< .
    """),
)
