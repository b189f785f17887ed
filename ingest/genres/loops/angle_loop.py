from ingest.genres._genre import Genre
from ingest.geometry import Place, Point
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.chords import dot_product, loop_of_chords, show_strokes
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def _shape(a: Point, corner: Point, b: Point) -> str | None:
    agreement = dot_product(corner, a, corner, b)
    if agreement >= 0:
        return "triangle" if agreement else "square"
    is_straight = agreement**2 == dot_product(corner, a, corner, a) * dot_product(corner, b, corner, b)
    return None if is_straight else "pentagon"


def rules(p: Program, clues: Clues) -> tuple[()]:
    loop = loop_of_chords(p, clues, clues.symbols, lambda a, b: True, right_angles_cross=False)

    # The angle at a mark is of its kind.
    for corner, exits in p.each(loop.exits):
        for a, lit in exits.items():
            p.require(
                -lit,
                *(exits[b] for b in exits if b != a and _shape(a, corner, b) == clues.symbols[corner].shape),
            )

    show_strokes(p, loop)
    return ()


GENRE = Genre(
    id="angle-loop",
    names=("Angle Loop", "鋭直鈍ループ"),
    tags=("angle loop",),
    summary="Join all marks into one loop of straight strokes that never cross. Its angle is acute at a "
    "triangle, right at a square and obtuse at a pentagon.",
    statements=(
        "Draw straight lines between the symbols to form a loop that visits every symbol once.",
        "The loop makes an acute angle at a triangle.",
        "The loop makes a right angle at a square.",
        "The loop makes an obtuse angle at a pentagon.",
    ),
    form=Form(Symbols(("triangle", "square", "pentagon"), on=Place.VERTEX)),
    link=pz.Layout(
        "angleloop", pz.Coded(pz.POINTS, {1: ":triangle", 2: ":square", 3: ":pentagon"}, pz.vertices)
    ),
    rules=rules,
    answer=("path",),
    holes=False,
    example=lambda: sketch(
        """
            . . .
            . . .
            . . .
        """,
        at={
            (-0.5, -0.5): ":triangle",
            (1.5, 0.5): ":triangle",
            (2.5, -0.5): ":triangle",
            (2.5, 0.5): ":square",
            (2.5, 2.5): ":triangle",
        },
    ),
)
