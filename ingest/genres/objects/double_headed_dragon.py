from itertools import permutations, zip_longest

from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation.forms import Form
from ingest.notation.sketch import sketch
from ingest.rules.arrows import ARROWS, Arrows
from ingest.rules.numbering import filled
from ingest.rules.shading import dominoes
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    arrows = Arrows(p, clues, blank=True)
    placed = filled(p, arrows)
    dominoes(p, grid, placed)

    # However far an arrow sees any other way, it sees further ahead.
    for cell in grid.cells:
        sight = {way: [p.true] for way in STRAIGHT}
        for way, so_far in sight.items():
            for other in grid.ray(cell, way):
                so_far.append(p.all_of((so_far[-1], -placed[other])))
        for ahead, aside in permutations(STRAIGHT, 2):
            for seen, further in zip_longest(sight[aside], sight[ahead][1:], fillvalue=p.false):
                p.forbid(arrows[cell][ahead], seen, -further)

    arrows.show()
    return ()


GENRE = Genre(
    id="double-headed-dragon",
    names=("Double Headed Dragon", "The Double-Headed Dragon's Eyesight Recovery"),
    summary="Place arrows so that each shares a side with exactly one other. An arrow points the one way "
    "in which it sees the most empty cells.",
    statements=(
        "Place arrows in some cells so that each arrow is orthogonally adjacent to exactly one other arrow.",
        "Each arrow points in the direction in which it sees the longest line of empty cells.",
        "There may be no tie for the longest line.",
        "Some arrows are given.",
    ),
    form=Form(ARROWS),
    rules=rules,
    answer=("arrow",),
    example=lambda: sketch("""
        .       .       .       .       .
        .       .       :arrow> .       .
        .       .       .       .       :arrowv
        .       .       .       .       .
        .       .       .       .       .
    """),
)
