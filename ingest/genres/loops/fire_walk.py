from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import AXES, Cell, between
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.stretches import walk
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program
from ingest.solver.strands import CrossingLoop


class _FireLoop(CrossingLoop):
    def _at_crossing(self, before: Cell, cell: Cell, ways: dict[Cell, Lit]) -> dict[Cell, Lit]:
        """Where it comes twice, it bends round the two corners that are outside."""
        p, twice, bends = self._p, self.crosses(cell), {}
        for after, lit in ways.items():
            if (corner := between(before, after)) != cell:
                bends[after] = p.all_of((lit, -p.all_of((twice, self.inside[corner]))))
        return bends


def rules(p: Program, clues: Clues) -> CrossingLoop:
    loop = _FireLoop(p, clues.squares, clues.shades, among=list(clues.texts)[:1])

    # It never goes straight through fire.
    for cell, axis in product(clues.shades, AXES):
        p.forbid(*(loop.leaves(cell, way) for way in axis), -loop.crosses(cell))

    walk(p, clues, loop)

    loop.show()
    return loop


GENRE = Genre(
    id="fire-walk",
    names=("Fire Walk", "ファイアウォーク"),
    summary="Draw one loop through every number, which counts the cells of its stretch off the fire. The "
    "loop turns in fire, and may use a fire cell twice if the cell's centre is then inside it.",
    statements=(
        "Draw a loop that passes through each numbered cell.",
        "The loop must turn in every fire cell that it visits.",
        "The loop may visit a fire cell twice without crossing itself, if the centre of the cell is inside "
        "the loop.",
        "A number gives how many cells make up the continuous section of the loop outside the fire that "
        "the number is on.",
    ),
    form=Form(Shades(("red",)), Text()),
    link=pz.Layout("firewalk", pz.Coded(pz.BITS, ":shade/red"), pz.NUMBERS, flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        :shade/red 3          .          3
        ?          .          3          :shade/red
        .          .          :shade/red .
        ?          .          .          :shade/red
    """),
)
