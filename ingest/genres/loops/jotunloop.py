from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product, takewhile

from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Cell, Point, between, touching
from ingest.geometry.graphs import Chords
from ingest.model.board import Mark
from ingest.notation.forms import Form, Shades
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknowns


def _glides(clues: Clues) -> Iterator[list[Cell]]:
    """The cells of each move from one white cell to the next."""
    open_grid = clues.squares.without(cell for cell, color in clues.shades.items() if color == "black")
    for start, way in product(
        clues.squares.without(clues.shades).cells, ("right", "down", "down-left", "down-right")
    ):
        ray = open_grid.ray(start, way)
        ice = list(takewhile(clues.shades.__contains__, ray))
        if len(ice) < len(ray) and (ice or way in STRAIGHT):
            yield [start, *ray[: len(ice) + 1]]


def rules(p: Program, clues: Clues) -> Unknowns:
    glides = list(_glides(clues))
    white = clues.squares.without(clues.shades).cells
    loop = Loop(p, Chords(white, [(cells[0], cells[-1]) for cells in glides]))

    over: dict[Point, list[Lit]] = defaultdict(list)
    steps = {}
    for cells in glides:
        taken = loop.joins(cells[0], cells[-1])
        for a, b in pairwise(cells):
            steps[a, b] = taken
            if b in clues.shades:
                over[b].append(taken)
            over[between(a, b)].append(taken)

    # It passes all the ice, and two diagonal steps cross only where all round them is ice.
    for cell, color in p.each(clues.shades):
        if color != "black":
            p.require(*over[cell])
    for place, lits in over.items():
        if not all(cell in clues.shades for cell in touching(place)):
            p.count(lits, 0, 1)

    for ends, taken in steps.items():
        p.show(taken, Mark(kind="path", points=ends))
    return ()


GENRE = Genre(
    id="jotunloop",
    names=("Jotunloop", "Jotun Loop"),
    summary="Draw one loop through every icy cell and no black one. It never turns on ice, may cross "
    "itself only there, and may step diagonally to or from ice.",
    statements=(
        "Draw a loop that travels through the centres of some cells.",
        "The loop may not travel through black cells.",
        "The loop must travel through all icy cells.",
        "Two segments may intersect each other only on icy cells, but may not turn at their intersection "
        "or overlap.",
        "The loop may not turn on icy cells.",
        "The loop may move only between orthogonally adjacent cells, except that it may move diagonally "
        "where one of the cells is icy.",
    ),
    form=Form(Shades(("black", "blue"))),
    rules=rules,
    answer=("path",),
    example=lambda: sketch("""
        .           :shade/blue .           .
        .           .           #           .
        .           #           :shade/blue .
        .           .           .           #
    """),
)
