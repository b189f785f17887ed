from collections import defaultdict
from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import Cell, touching
from ingest.geometry.shapes import placements
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.shapes import PENTOMINOES
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover, Piece
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.squares
    if len(grid.cells) % 5:
        raise Invalid(f"The grid's {len(grid.cells)} cells can't be divided into fives.")
    parted = [touching(edge) for edge in clues.borders]

    # A pentomino holds no letter but its own, and no given border.
    letter_of: dict[Piece, str] = {}
    for letter, shape in PENTOMINOES.items():
        for piece in placements(shape, (c for c in grid.cells if clues.texts.get(c, "?") in (letter, "?"))):
            p.check_time()
            if not any(a in piece and b in piece for a, b in parted):
                letter_of[piece] = letter
    cover = ExactCover(p, grid, letter_of)

    # Two of the same shape never share an edge.
    ways: dict[tuple[Cell, str], list[Lit]] = defaultdict(list)
    for (cells, letter), used in zip(letter_of.items(), cover.used, strict=True):
        for cell in cells:
            ways[cell, letter].append(used)
    lies_in = {key: p.at_least(1, lits) for key, lits in ways.items()}
    for (a, b), letter in product(grid.pairs, PENTOMINOES):
        if (a, letter) in lies_in and (b, letter) in lies_in:
            p.forbid(lies_in[a, letter], lies_in[b, letter], -cover.joined[a, b])

    cover.show()
    return cover


GENRE = Genre(
    id="pentominous",
    names=("Pentominous", "ペントミナス"),
    tags=("pentominous",),
    summary="Divide the grid into pentominoes so that no two of the same shape, turned or mirrored, share "
    "an edge. A letter names the shape of the pentomino that it lies in.",
    statements=(
        "Divide the grid into pentominoes, regions of five cells.",
        "Two regions of the same shape may not share an edge.",
        "Pentominoes of the same shape may not share an edge.",
        "They may touch diagonally.",
        "Rotations and reflections count as the same shape.",
        "A letter gives the shape of the pentomino that it lies in.",
        "A clued cell belongs to a region with the pentomino shape of that letter.",
        "A pentomino may contain any amount of letters or clues.",
        "A given border separates two different regions.",
        "Black cells belong to no region.",
        "Pentominoes of the same type may not share an edge.",
        "Not every pentomino has a clue.",
    ),
    form=Form(Text(r"[FILNPTUVWXYZ?]"), Borders(regions=False), black_holes=True),
    link=pz.Layout("pentominous", pz.Clues(pz.NUM, pz.pentomino_or_hole), pz.IfAny(pz.BORDERS)),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        . T . . .
        . . . . .
        . . V . .
        Y . . . .
        . . . . .
    """),
)
