from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import flood
from ingest.rules.numbering import filled, some_numbers
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.grid
    digits = some_numbers(p, clues, dict.fromkeys(grid.cells, one_to(len(grid.cells) - 1)))
    numbered = filled(p, digits)

    for start in grid.cells:
        # Where so many steps lead, and no fewer. A way goes on only from an empty cell.
        reached, front, mates = {start: numbered[start]}, {start: numbered[start]}, []
        for steps in one_to(clues.numbers.get(start, len(grid.cells) - 1)):
            onward: dict[Cell, list[Lit]] = defaultdict(list)
            for cell, lit in front.items():
                for other in grid.neighbours(cell):
                    onward[other].append(lit)
            arrived = {
                cell: p.all_of((p.any_of(ways), -reached.get(cell, p.false))) for cell, ways in onward.items()
            }
            for cell, lit in arrived.items():
                reached[cell] = p.any_of((lit, reached.get(cell, p.false)))
                mates.append(p.all_of((lit, digits.holds(start, steps), digits.holds(cell, steps))))
            front = {
                cell: p.all_of((lit, -numbered[cell]))
                for cell, lit in arrived.items()
                if cell not in clues.texts
            }
        p.count(mates, 1, when=[numbered[start]])

        # No other equal number is in reach.
        passes = {cell: -lit for cell, lit in numbered.items()} | {start: numbered[start]}
        open_to = flood(p, grid.neighbours, passes, [start])
        equals = []
        for cell in grid.without([start]).cells:
            is_equal = p.any_of(p.all_of((lit, digits[cell][n])) for n, lit in digits[start].items())
            equals.append(p.all_of((is_equal, p.any_of(open_to[other] for other in grid.neighbours(cell)))))
        p.count(equals, 0, 1)

    digits.show()
    return digits


GENRE = Genre(
    id="soulmates",
    names=("Soul Mates", "ソウルメイツ"),
    summary="Number some cells. From each number exactly one equal number can be reached over empty "
    "cells, and the shortest way there has that many steps.",
    statements=(
        "Place numbers into some cells so that they form pairs.",
        "Each number can reach exactly one equal number by travelling orthogonally through empty cells.",
        "The number is the length of the shortest path between the two.",
    ),
    form=Form(Text(), black_holes=True),
    link=pz.Layout("soulmates", pz.Coded(pz.NUM, pz.table({0: "_"}, pz.number))),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        6 . . .
        . . 2 .
        3 . . .
    """),
)
