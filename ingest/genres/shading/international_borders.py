from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import flood
from ingest.rules.shading import count_shaded
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def coloured_clue(value: int) -> str:
    hue, number = divmod(value, 10)
    if not 0 <= hue < len(pz.CLUE_COLORS):
        return ""
    return (
        f":circle/{pz.CLUE_COLORS[hue]}"
        if not number
        else f"{number - 1}/{pz.CLUE_COLORS[hue]}"
        if hue
        else str(number - 1)
    )


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    marked = clues.in_cells("text") + clues.in_cells("symbol")
    shaded = Shading(p, grid, never={cell for cell, _ in marked})

    # Each unshaded area is the country of one colour, and holds all its clues.
    countries = []
    for colour in pz.CLUE_COLORS[1:]:
        if towns := [cell for cell, mark in marked if mark.color == colour]:
            countries.append(flood(p, grid.neighbours, shaded.opposite, towns[:1]))
            p.count((countries[-1][town] for town in towns), len(towns))
    for cell in grid.cells:
        p.count([shaded[cell], *(country[cell] for country in countries)], 1)

        # A shaded cell parts two of them.
        beside = [p.any_of(country[other] for other in grid.neighbours(cell)) for country in countries]
        p.forbid(shaded[cell], -p.at_least(2, beside))

    # A number counts the shaded cells beside it.
    for cell, number in p.each(clues.givens):
        count_shaded(p, shaded, grid.neighbours(cell), number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="international-borders",
    names=("International Borders",),
    summary="Shade cells to cut the rest into one country for each colour, which holds all clues of that "
    "colour. Every shaded cell lies beside two countries or more. A number counts the shaded "
    "cells beside it.",
    statements=(
        "Shade some cells to divide the unshaded cells into countries.",
        "Each country contains all clues of exactly one colour.",
        "A gray clue may be in any country.",
        "Clues cannot be shaded.",
        "A number gives the count of shaded cells that share an edge with its cell.",
        "Every shaded cell shares an edge with at least two different countries.",
        "All clues of the same color are in the same country.",
    ),
    form=Form(Text(r"[0-4]", colors=pz.CLUE_COLORS[1:]), Symbols(("circle",), pz.CLUE_COLORS)),
    link=pz.Layout("interbd", pz.Coded(pz.NUM, coloured_clue)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        .             1/red         .             :circle/red
        .             .             .             .
        .             .             .             2
        0             :circle/blue  .             :circle/green
    """),
)
