from ingest.genres._genre import Genre
from ingest.geometry import sides
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.stretches import walk
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> Strands:
    loops = Strands(p, clues.squares, crossings=clues.shades)
    loops.hang_together(among=list(clues.texts)[:1])
    walk(p, clues, loops)

    # A coloured cell is unused, or two different loops cross in it.
    for cell in clues.shades:
        p.same(loops.visits[cell], loops.crosses(cell))
        if cell in loops.crossings:
            top, left, _, _ = sides(cell)
            p.forbid(loops.along({top: p.true})[left])

    loops.show()
    return loops


GENRE = Genre(
    id="circuit-walk",
    names=("Circuit Walk",),
    summary="Draw loops that are joined by their crossings and pass every number, which counts the cells "
    "of its uncoloured stretch. Two different loops cross in each coloured cell that is used, and "
    "nowhere else.",
    statements=(
        "Draw loops that form one connected network and pass through each numbered cell.",
        "Two different loops cross in every coloured cell that is visited.",
        "Loops may not cross on other cells.",
        "A loop may not cross itself.",
        "A number gives how many cells make up the continuous uncoloured section of the loop that the "
        "number is on.",
    ),
    form=Form(Shades(("green",)), Text()),
    link=pz.Layout("circuitwalk", pz.Coded(pz.BITS, ":shade/green"), pz.NUMBERS, flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .            :shade/green :shade/green .
        .            .            .            :shade/green
        .            :shade/green ?            4
        .            .            .            .
    """),
)
