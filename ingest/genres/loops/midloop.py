from ingest.genres._genre import Genre
from ingest.geometry import Place, touching
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.loops import same_length
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    loop = Loop(p, clues.squares, among=(touching(dot)[0] for dot in clues.symbols))

    for dot, _ in p.each(clues.symbols):
        cells = touching(dot)
        if not all(cell in clues.squares for cell in cells):
            raise Invalid(f"The dot at {list(dot)} lies on the grid's outline.")
        first, last = cells[0], cells[-1]

        # The loop passes every dot.
        p.require(loop.visits[first] if first == last else loop.across(dot))

        # It runs equally far on both sides of the dot.
        if first[0] == last[0]:
            same_length(p, loop.arm(first, "left"), loop.arm(last, "right"))
        if first[1] == last[1]:
            same_length(p, loop.arm(first, "up"), loop.arm(last, "down"))

    loop.show()
    return loop


GENRE = Genre(
    id="midloop",
    names=("Midloop", "Mid-Loop", "Mid Loop", "ミッドループ"),
    tags=("midloop",),
    summary="Draw one loop through cell centres that passes every dot and does not cross itself. A dot is "
    "the middle of the straight run that it lies on.",
    statements=(
        "Draw a loop that passes through every circle.",
        "The loop passes through every dot.",
        "Each circle is the middle of the straight segment that it lies on.",
        "Each dot is the middle or midpoint of a straight segment.",
        "Not all centres are given.",
        "Not every segment has a circle.",
        "Each circle is the centre of its straight line segment.",
    ),
    form=Form(Symbols(("circle",), colors=("black",), on=Place.CELL | Place.EDGE)),
    link=pz.Layout("midloop", pz.Coded(pz.DOTS, pz.dot, pz.half_steps), flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        fine="""
            + . + . + . + . + . + . +
            . . . . . . * . . . . . .
            + . + . + . + . + . + . +
            . . . . . . . . . . . . .
            + . + . + . + . + . + . +
            . . . * . . . . . . . . .
            + . + . + . + . + * + . +
            . * . . . . . . . . . * .
            + . + . + * + * + . + . +
            . . . . . . . . . . . . .
            + . + . + . + . + . + . +
            . . . . . . . . . . . . .
            + . + . + . + . + . + . +
        """
    ),
)
