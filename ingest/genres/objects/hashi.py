from collections import defaultdict
from itertools import pairwise

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.links import spans
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    bridges: dict[Cell, list[Lit]] = {island: [] for island in clues.texts}
    over: dict[Cell, list[Lit]] = defaultdict(list)
    reached = {island: p.atom() for island in clues.texts}

    # Two islands in line have no bridge, one or two.
    for span in spans(clues.grid, clues.texts):
        first, *water, last = span
        single, double = p.choice(), p.choice()
        p.forbid(double, -single)
        for island, other in (first, last), (last, first):
            bridges[island] += single, double
            p.rule(reached[island], reached[other], single)
        for cell in water:
            over[cell].append(single)
        for bridge in single, double:
            p.show_each({clues.grid.edge(a, b): bridge for a, b in pairwise(span)}, kind="line")

    # Bridges do not cross.
    for lits in over.values():
        p.count(lits, 0, 1)

    # A number counts its island's bridges.
    for island, number in p.each(clues.numbers):
        p.count(bridges[island], number)

    # Every island is reached from the first.
    if reached:
        p.rule(reached[min(reached)])
    for lit in reached.values():
        p.require(lit)
    return ()


GENRE = Genre(
    id="hashi",
    names=(
        "Hashi",
        "Hashiwokakero",
        "Hashi wo Kakero",
        "Hashi o Kakero",
        "Bridges",
        "Chopsticks",
        "橋をかけろ",
        "Brücken",
        "Brückenbau",
        "Ponts",
        "Bruggen",
        "Bruggen bouwen",
        "Mosty",
        "数桥",
    ),
    tags=("hashiwokakero (hashi/bridges)",),
    summary="Join the islands into one network with straight bridges that do not cross, at most two between "
    "a pair. A number counts its island's bridges.",
    statements=(
        "Connect the numbered islands with straight bridges.",
        "Connect pairs of circles with horizontal or vertical lines.",
        "All islands form one connected network.",
        "All circles are connected.",
        "At most two bridges connect a pair of islands.",
        "A pair of circles may be joined by one or two lines.",
        "Bridges may not cross each other or islands.",
        "Lines may not cross each other or circles.",
        "A number gives the count of bridges connected to its island.",
        "A number gives the count of lines connected to its circle.",
        "A pair of circles may have at most two connections between them.",
        "A sequence of bridges connects any two islands.",
        "Connect the islands with bridges.",
        "Connect the circles with single or double lines that run horizontally or vertically.",
        "It is possible to travel from any circle to any other along the lines.",
        "Draw bridges between the islands.",
        "There may be one or two bridges between two islands.",
        "A number on an island gives how many bridges start from it.",
        "Connect the islands into one network with straight bridges.",
        "At most two bridges connect the same two islands.",
        "Any two islands are linked by a sequence of bridges.",
        "Each circle is an island.",
        "Bridges may go only horizontally or vertically.",
        "A bridge is a horizontal or vertical line between two islands.",
        "Bridges do not turn.",
    ),
    form=Form(Text(r"[0-8?]"), decoration=Decoration.RINGED),
    link=pz.Layout("hashi hashikake bridges", pz.NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        2 . 4 . 3
        . . . . .
        2 . 4 . 1
        . . . . .
        1 . 3 . .
    """),
)
