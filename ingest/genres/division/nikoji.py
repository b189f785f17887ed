from collections.abc import Iterator
from itertools import combinations

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.regions import Region, clued_regions, congruent
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid, letters = clues.squares, clues.texts
    empty = grid.without(letters)
    copies = {cell: [other for other in letters if letters[other] == letters[cell]] for cell in letters}

    def moved(cell: Cell, start: Cell, end: Cell) -> Cell:
        return cell[0] + end[0] - start[0], cell[1] + end[1] - start[1]

    def may_hold(root: Cell, cell: Cell) -> bool:
        return all(moved(cell, root, other) in empty for other in copies[root])

    # Each region holds one letter, and is the same as the first with that letter.
    division, regions = clued_regions(p, grid, letters, may_hold)
    for root, (first, *_) in p.each(copies):
        for cell, lit in regions[root].items():
            p.same(lit, regions[first][moved(cell, root, first)])

    # Different letters have different shapes.
    firsts = {first for first, *_ in copies.values()}

    def faults(found: list[Region]) -> Iterator[list[Region]]:
        unlike = (region for region in found if not firsts.isdisjoint(region))
        return ([one, other] for one, other in combinations(unlike, 2) if congruent(one, other))

    division.check(faults)
    division.show()
    return division


GENRE = Genre(
    id="nikoji",
    names=("NIKOJI", "ニコジ"),
    summary="Divide the grid into regions, each holding one letter. Regions of one letter are the same in "
    "shape, orientation and the letter's place. Regions of different letters are not congruent.",
    statements=(
        "Divide the grid into regions of orthogonally connected cells.",
        "Each region contains exactly one letter or clue.",
        "Regions with the same letter must be identical in shape, orientation and the relative position of "
        "the letter.",
        "Regions with different letters may not have the same shape, counting rotations and reflections as "
        "the same.",
        "Regions with the same clue have the same shape, orientation and position of the clue.",
        "Each region contains exactly one letter.",
    ),
    form=Form(Text(r"[A-Za-z]|[0-9]{1,2}"), black_holes=True),
    link=pz.Layout("nikoji", pz.Coded(pz.NUM, pz.letter)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . . . C
        . . B .
        . . A .
        B . . A
    """),
)
