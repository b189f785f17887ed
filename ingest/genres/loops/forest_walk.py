from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.stretches import walk
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Network


def rules(p: Program, clues: Clues) -> Network:
    # A forest cell has three lines, any other two.
    network = Network(p, clues.grid, lambda cell: [3 if cell in clues.shades else 2], list(clues.texts)[:1])

    walk(p, clues, network)

    network.show()
    return network


GENRE = Genre(
    id="forest-walk",
    names=("Forest Walk", "フォレストウォーク"),
    summary="Draw one network without loose ends through every number, which counts the cells of its "
    "stretch outside the forest. It forks in three in each forest cell that it uses, and nowhere "
    "else.",
    statements=(
        "Draw lines to form one connected network without dead ends that passes through each numbered cell.",
        "The network branches in three directions in every forest cell that it visits.",
        "The network may not branch or cross on other cells.",
        "A number gives how many cells make up the continuous section outside the forest that the number "
        "is on.",
    ),
    form=Form(Shades(("green",)), Text()),
    link=pz.Layout("forestwalk", pz.Coded(pz.BITS, ":shade/green"), pz.NUMBERS, flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        :shade/green .            .            .
        .            .            .            :shade/green
        :shade/green .            .            3
        .            .            .            .
    """),
)
