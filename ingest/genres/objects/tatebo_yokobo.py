from ingest.genres._genre import Genre
from ingest.geometry import step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.links import spans
from ingest.rules.sightlines import sees
from ingest.rules.strokes import ALONG, one_stroke_each, show_strokes_as_bars
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns

_WALLS = {"x": "#", "n": "."} | {code: f"#{number}" for number, code in enumerate("opqrs")}
_SKIPS = {f"i{count:x}": count for count in range(2, 16)}


def rules(p: Program, clues: Clues) -> Unknowns:
    white = clues.squares.without(clues.shades)
    strokes = one_stroke_each(p, white)

    # No bar holds two clues.
    for span in spans(white, [cell for cell in clues.texts if cell in white]):
        along = strokes["right" if span[0][0] == span[1][0] else "up"]
        p.forbid(*(along[cell] for cell in span))

    for cell, number in p.each(clues.numbers):
        if cell in white:
            # A white cell's number is the length of its bar.
            for direction, lits in strokes.items():
                rays = (white.ray(cell, way) for way in ALONG[direction])
                sees(p, rays, lits, number - 1, when=[lits[cell]])
        else:
            # A black cell's number counts the bars that end against it.
            ends = (lits.get(step(cell, way), p.false) for d, lits in strokes.items() for way in ALONG[d])
            p.count(ends, number)

    show_strokes_as_bars(p, strokes)
    return ()


GENRE = Genre(
    id="tatebo-yokobo",
    names=("Tatebo-Yokobo", "Tateyoko", "タテボーヨコボー"),
    summary="Give every white cell a flat or an upright stroke; end to end they make bars. A bar holds at "
    "most one number, its length. A black cell's number counts the bars that end against it.",
    statements=(
        "Draw a horizontal or vertical line through each white cell.",
        "A number in a white cell gives the length of the line that passes through it.",
        "A line may pass through at most one number.",
        "A number in a black cell gives the count of lines connected to it.",
        "Place a horizontal or vertical line segment in each white cell, connecting two opposite edges.",
        "Line segments that join at their ends form longer lines.",
    ),
    form=Form(Shades(), Text()),
    link=pz.Layout("tateyoko", pz.spelled(_WALLS, skip=_SKIPS, numbers=pz.number)),
    rules=rules,
    answer=("bar",),
    example=lambda: sketch("""
        2  2  .  .
        .  #0 #0 .
        .  4  .  .
        .  3  .  #
    """),
)
