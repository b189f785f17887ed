from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.geometry.graphs import Chords
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import apart
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Strands


def _clue(value: tuple[str, int]) -> str:
    way, number = value
    return "#" if number == pz.BLANK else f"#{'?' if number == pz.UNKNOWN else number}{way and '/' + way}"


def rules(p: Program, clues: Clues) -> tuple[()]:
    white = clues.squares.without(clues.shades)

    # A vertex is named by the cell below it on the right.
    falling = {(r, c): ((r, c), (r + 1, c + 1)) for r, c in white.cells}
    rising = {(r, c): ((r, c + 1), (r + 1, c)) for r, c in white.cells}
    vertices = product(range(white.rows + 1), range(white.cols + 1))
    loops = Strands(p, Chords(vertices, [*falling.values(), *rising.values()]))

    # There are two loops. Neither can cross itself, as a cell's diagonals join vertices of different parity.
    first = loops.joined_to(p.none_before(loops.visits))
    others = {vertex: p.all_of((lit, -first[vertex])) for vertex, lit in loops.visits.items()}
    p.require(*others.values())
    loops.all_joined_to(p.none_before(others), others)

    # Crossings share no side.
    crossed = {
        cell: p.all_of((loops.joins(*falling[cell]), loops.joins(*rising[cell]))) for cell in white.cells
    }
    apart(p, white, crossed)

    # A clue counts the crossings in its direction, or else its corners on a loop.
    for (r, c), mark in p.each(dict(clues.in_cells("text"))):
        if mark.direction:
            lits = [crossed[cell] for cell in white.ray((r, c), mark.direction)]
        else:
            lits = [loops.visits[corner] for corner in product((r, r + 1), (c, c + 1))]
        if (r, c) in clues.givens:
            p.count(lits, clues.givens[r, c])
        else:
            p.require(*lits)

    for direction, strokes in (("up-left", falling), ("up-right", rising)):
        drawn = {cell: loops.joins(*ends) for cell, ends in strokes.items()}
        p.show_each(drawn, kind="symbol", shape="diagonal", direction=direction)
    return ()


GENRE = Genre(
    id="crossstitch",
    names=("Crossstitch",),
    summary="Draw two loops of cell diagonals that avoid the black cells. They may cross each other, but "
    "never in two cells side by side. A plain number counts its cell's corners on a loop; an "
    "arrow counts the crossings up to the next black cell.",
    statements=(
        "Draw diagonal lines in some of the white cells to form exactly two loops.",
        "The loops may cross each other, but may not cross themselves or share a corner.",
        "Two cells with crossings may not share an edge.",
        "A number without an arrow gives how many corners of its cell the loops visit.",
        "A number with an arrow gives the count of crossings in that direction, up to the next black cell.",
        "A question mark stands for any positive number.",
    ),
    form=Form(Shades(), Text(directions=(*STRAIGHT, None), on_shade=True), decoration=Decoration.RINGS),
    link=pz.Layout("crossstitch", pz.Coded(pz.ARROWS, _clue)),
    rules=rules,
    answer=("diagonal",),
    example=lambda: sketch("""
        .   .   .   .
        .   .   .   .
        .   .   #1  .
        .   .   #0> .
    """),
)
