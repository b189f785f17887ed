from typing import Any

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.regions import clued_regions
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def _fraction_or_circle(values: tuple[int, ...]) -> str:
    top, bottom = values
    if not top:
        return "0"
    return f"o{top}" if bottom == pz.UNKNOWN else f"'{top}/{bottom}'"


def _values(inks: Any) -> tuple[int, int]:
    top, _, bottom = next(ink.text for ink in inks if ink.text).partition("/")
    return int(top), int(bottom or pz.UNKNOWN)


def rules(p: Program, clues: Clues) -> Division:
    worth = {cell: clues.givens.get(cell, 1) for cell in clues.circles}
    fractions = {cell: text.partition("/") for cell, text in clues.texts.items() if cell not in worth}
    division, regions = clued_regions(p, clues.grid, fractions)

    # With the fraction t/b, b times the circles is t times the cells.
    for cell, (top, _, bottom) in p.each(fractions):
        circles = [(lit, worth.get(member, 0) * int(bottom or 1)) for member, lit in regions[cell].items()]
        missing = [(-lit, int(top)) for lit in regions[cell].values()]
        p.total(circles + missing, int(top) * len(missing))

    division.show()
    return division


GENRE = Genre(
    id="fractional-division",
    names=("Fractional Division", "分数分割"),
    summary="Divide the grid into regions, each holding one fraction. It equals the region's count of "
    "circles divided by its count of cells. A circle with a number counts that many times.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells.",
        "Each region contains exactly one fraction.",
        "A fraction equals the number of circles in its region divided by the size of the region.",
    ),
    form=Form(Text(r"[0-9]{1,3}(/[1-9][0-9]{0,2})?"), Symbols(("circle",)), black_holes=True),
    link=pz.Layout("fracdiv", pz.Coded(pz.Several(2), _fraction_or_circle, back=_values)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        '3/4' o1    o1    '1/5'
        o1    .     o1    .
        .     .     0     .
    """),
)
