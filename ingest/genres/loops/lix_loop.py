from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import loop_or_shade
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def _clue(value: tuple[str, int]) -> str:
    way, kinds = value
    letters = "".join(letter for bit, letter in zip((4, 2, 1), "LIX", strict=True) if kinds & bit)
    return f"{letters}/{way}" if way and 0 < kinds < 8 else "?"


def rules(p: Program, clues: Clues) -> tuple[Loop, Shading]:
    loop, shaded = loop_or_shade(p, clues, closed=clues.texts)

    # A listed kind is as frequent as any other, and more so than one that is not listed.
    for cell, mark in p.each(dict(clues.in_cells("text"))):
        if mark.direction and mark.text:
            ahead = [at for at in clues.grid.whole.ray(cell, mark.direction) if at in loop.visits]
            kinds = {
                "L": [*map(loop.turns, ahead)],
                "I": [*map(loop.goes_straight, ahead)],
                "X": [shaded[at] for at in ahead],
            }
            for listed, other in product(mark.text, kinds):
                if listed != other:
                    lead = [*kinds[listed], *(-lit for lit in kinds[other])]
                    p.count(lead, len(ahead) + (other not in mark.text), len(lead))

    loop.show()
    shaded.show()
    return loop, shaded


GENRE = Genre(
    id="lix-loop",
    names=("LIX Loop",),
    summary="Shade some cells, no two side by side, and draw one loop through all the other empty cells. "
    "A clue lists what is most frequent in its direction: turns (L), straights (I) or shaded "
    "cells (X).",
    statements=(
        "Draw a loop that passes through all the remaining empty cells.",
        "Shade all the cells that the loop does not visit.",
        "Shade some cells so that no two shaded cells share an edge.",
        "Clues cannot be shaded.",
        "The loop may not pass through clues or shaded cells.",
        "A clue shows which of turns (L), straight cells (I) and shaded cells (X) appear most often in the "
        "direction of its arrow.",
        "If several are tied, all of them are shown.",
    ),
    form=Form(Text("L|I|X|LI|LX|IX|LIX", directions=STRAIGHT), Text(r"\?"), decoration=Decoration.TINT),
    link=pz.Layout("lixloop", pz.Coded(pz.ARROWS, _clue)),
    rules=rules,
    answer=("line", "shade"),
    example=lambda: sketch("""
        .  .  Iv ?
        .  .  .  .
        .  .  .  .
        .  .  .  .
    """),
)
