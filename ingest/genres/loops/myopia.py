from collections import defaultdict
from itertools import zip_longest

from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Cell
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.fences import edges_ahead
from ingest.solver.clues import Clues
from ingest.solver.lines import Fence
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Fence:
    grid = clues.squares
    fence = Fence(p, grid)
    arrows: dict[Cell, set[str | None]] = defaultdict(set)
    for cell, mark in clues.in_cells("symbol"):
        arrows[cell].add(mark.direction)

    # The loop is in sight of a `?`.
    for cell, _ in p.each(clues.texts):
        p.require(*(fence.across(edge) for way in STRAIGHT for edge in edges_ahead(grid, cell, way)))

    # At the least distance at which it is met, it is met just where the arrows point.
    for cell, ways in p.each(arrows):
        looks = ([fence.across(edge) for edge in edges_ahead(grid, cell, way)] for way in STRAIGHT)
        unseen = p.true
        for ring in zip_longest(*looks, fillvalue=p.false):
            still_unseen = p.all_of((unseen, *(-lit for lit in ring)))
            for way, lit in zip(STRAIGHT, ring, strict=True):
                p.forbid(unseen, *((-lit, -still_unseen) if way in ways else (lit,)))
            unseen = still_unseen
        p.forbid(unseen)

    fence.show()
    return fence


GENRE = Genre(
    id="myopia",
    names=("Myopia",),
    tags=("myopia",),
    summary="Draw one loop along the edges. A clue's arrows show all the directions in which the loop is "
    "nearest to it.",
    statements=(
        "Draw a loop along the edges of the cells.",
        "Connect adjacent dots to form a loop.",
        "The arrows in a cell point in all the orthogonal directions in which the loop is closest to that "
        "cell.",
        "A direction without an arrow has a longer distance to the loop, or none.",
        "Clued cells contain arrows, which show the directions in which a loop segment is closest to the "
        "clue.",
        "At least one loop segment lies in the direction of an arrow.",
    ),
    form=Form(Symbols(("arrow",), directions=STRAIGHT, each=4), Text(r"\?")),
    link=pz.Layout("myopia", pz.Coded(pz.NUM, pz.arrow_set), flags={"f": "fill-grid"}),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        :arrow<,:arrow>,:arrow^ :arrowv,:arrow<         .                       .
        .                       .                       .                       ?
        .                       .                       :arrowv,:arrow<         .
        :arrow>                 .                       :arrowv,:arrow^         .
    """),
)
