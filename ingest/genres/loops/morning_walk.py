from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.stretches import walk
from ingest.rules.trails import visit_totals
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    grid = clues.grid
    loop = Loop(p, grid, among=list(clues.texts)[:1])
    walk(p, clues, loop)

    # Stretches that meet differ in length. Equal ones would fit in the largest coloured area.
    most = max(map(len, grid.areas(clues.shades)), default=0)
    coloured, plain = (
        visit_totals(p, loop, cells, lambda _: 1, most, capped=False)
        for cells in (clues.shades, grid.without(clues.shades).cells)
    )
    for (a, b), lengths in coloured.items():
        for length, lit in lengths.items():
            if length <= most:
                p.forbid(lit, plain[b, a].get(length, p.false))

    loop.show()
    return loop


GENRE = Genre(
    id="morning-walk",
    names=("Morning Walk",),
    summary="Draw one loop through every number, which counts the cells of its uncoloured stretch. A "
    "coloured stretch and an uncoloured one next to it never have the same length.",
    statements=(
        "Draw a loop that passes through each numbered cell.",
        "A number gives how many cells make up the continuous uncoloured section of the loop that the "
        "number is on.",
        "Two consecutive sections of the loop, one coloured and one uncoloured, may not have the same "
        "length.",
    ),
    form=Form(Shades(("orange",)), Text()),
    link=pz.Layout("morningwalk", pz.Coded(pz.BITS, ":shade/orange"), pz.NUMBERS, flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .             .             .             :shade/orange
        2             :shade/orange .             :shade/orange
        .             :shade/orange .             2
        .             :shade/orange .             .
    """),
)
