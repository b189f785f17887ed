from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.shading import no_2x2
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    numbered = Shading(p, grid, always=clues.texts)

    # Each region has numbers, all equal to their count.
    values = []
    for region in clues.regions:
        given = sorted({clues.numbers[cell] for cell in region if cell in clues.numbers} - {0})
        values.append(p.choices(given or range(1, len(region) + 1)))
        p.count(values[-1].values(), 1)
        for number, chosen in values[-1].items():
            p.count((numbered[cell] for cell in region), number, when=[chosen])
            written = {cell: p.all_of((numbered[cell], chosen)) for cell in region if cell not in clues.texts}
            p.show_each(written, kind="text", text=str(number))
    for cell, number in p.each(clues.numbers):
        p.require(values[clues.region_of[cell]].get(number, p.false))

    # Equal numbers never touch across a border.
    for a, b in grid.pairs:
        here, there = values[clues.region_of[a]], values[clues.region_of[b]]
        if here is not there:
            for number in sorted(here.keys() & there.keys()):
                p.forbid(numbered[a], numbered[b], here[number], there[number])

    # Numbered cells are connected and fill no 2x2.
    connected(p, grid, numbered, root=next(iter(clues.texts), None), among=min(clues.regions, key=len))
    no_2x2(p, grid, numbered)
    return numbered


GENRE = Genre(
    id="nanro",
    names=("Nanro", "ナンロー"),
    tags=("nanro",),
    summary="Write numbers in some cells, at least one in each region, each equal to its region's count "
    "of numbered cells. Numbered cells are connected and fill no 2x2 block, and equal numbers "
    "never touch across a border.",
    statements=(
        "Place numbers in some cells so that all numbered cells are connected.",
        "Each region contains at least one number.",
        "Each number equals the count of numbered cells in its region.",
        "No 2x2 area is entirely numbered.",
        "Equal numbers in different regions may not share an edge.",
        "Equal numbers may not touch across a region border.",
    ),
    form=Form(Borders(), Text(), decoration=Decoration.TINT),
    link=pz.Layout("nanro", pz.BORDERS, pz.NUMBERS),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            . . . . . .
            3 . . 3 4 .
            . 1 . . . .
            . . 1 . . .
            . . . . . .
            3 . . . 2 .
        """,
        regions="""
            a b b c c c
            a b b d c c
            a b d d d d
            a b e e d d
            f g d d d d
            g g g h h d
        """,
    ),
)
