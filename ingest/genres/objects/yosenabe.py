from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import numbers_lie_on
from ingest.rules.slides import CIRCLES_SLIDE, slide
from ingest.solver.clues import Clues
from ingest.solver.moves import Moves
from ingest.solver.program import Program

_TOTALS = {"h": "?"} | {f"{'i' if total < 16 else 'g'}{total:x}": str(total) for total in range(256)}


def _circle(value: int) -> str:
    return ":circle" if value == pz.UNKNOWN else f":circle,{value}"


def rules(p: Program, clues: Clues) -> Moves:
    circles, numbers = clues.circles, clues.givens
    numbers_lie_on(clues, {*circles, *clues.shades}, "circle or pot")
    moves = slide(p, clues.grid, circles)

    # Every circle ends in a pot.
    for start, _ in p.each(circles):
        moves.only(start, lambda track: track[-1] in clues.shades)

    for pot in clues.grid.areas(clues.shades):
        # Every pot gets a circle.
        p.require(*(moves.final[cell] for cell in pot))

        # A pot's number is their sum. A circle without a number is worth one or more.
        inside = {
            start: p.any_of(taken for track, taken in tracks.items() if track[-1] in pot)
            for start, tracks in moves.tracks.items()
        }
        worths = [(lit, numbers.get(start, 1)) for start, lit in inside.items()]
        all_known = [-lit for start, lit in inside.items() if start not in numbers]
        for _, total in p.each(
            {cell: numbers[cell] for cell in pot if cell in numbers and cell not in circles}
        ):
            p.total(worths, 0, total)
            p.total(worths, total, when=all_known)

    moves.show()
    return moves


GENRE = Genre(
    id="yosenabe",
    names=("Yosenabe", "よせなべ"),
    summary="Slide every circle in a straight line into a gray pot, on tracks that share no cell. Every "
    "pot gets a circle, and a pot's number is the sum of its circles' numbers.",
    statements=(
        "Move some circles so that every gray region contains at least one circle.",
        "Each circle must end inside a gray region.",
        "A clue in a gray region gives the sum of the numbers in the circles that end in that region.",
        *CIRCLES_SLIDE,
    ),
    form=Form(Shades(("gray",)), Symbols(("circle",)), Text()),
    link=pz.Layout("yosenabe", pz.Coded(pz.BITS, "%"), pz.spelled(_TOTALS, skip="j", numbers=_circle)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        %3        %         .         .         :circle,1
        .         :circle,4 .         .         .
        .         .         :circle,3 .         %
        .         .         .         .         %
        :circle,2 %4        %         .         .
    """),
)
