from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.stretches import walk
from ingest.rules.trails import Trail, leaving
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Network


def rules(p: Program, clues: Clues) -> Network:
    grid, charged = clues.grid, clues.shades

    # A coloured cell has all its lines, any other two.
    network = Network(
        p,
        grid,
        lambda cell: [max(len(grid.neighbours(cell)), 2) if cell in charged else 2],
        list(clues.texts)[:1],
    )

    walk(p, clues, network)

    # No stretch comes back to the coloured cell that it left.
    starts = [start for cell in charged for start in leaving(network, cell, cell)]
    Trail(p, network, starts, lambda origin, _: origin, charged, lambda origin, cell: origin != cell)

    network.show()
    return network


GENRE = Genre(
    id="energy-walk",
    names=("Energy Walk",),
    summary="Draw one network without loose ends through every number, which counts the cells of its "
    "uncoloured stretch. A coloured cell that is used has a line to every neighbour, and no "
    "stretch leads back to it.",
    statements=(
        "Draw lines to form one connected network without dead ends that passes through each numbered cell.",
        "A coloured cell that the network visits connects to all of its neighbours.",
        "The network may not branch or cross on other cells.",
        "A section may not connect a coloured cell to itself.",
        "A number gives how many cells make up the continuous uncoloured section that the number is on.",
    ),
    form=Form(Shades(("yellow",)), Text()),
    link=pz.Layout("energywalk", pz.Coded(pz.BITS, ":shade/yellow"), pz.NUMBERS, flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        :shade/yellow .             .             .
        .             .             :shade/yellow .
        2             :shade/yellow ?             .
        .             ?             .             .
    """),
)
