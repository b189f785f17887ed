from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Cell
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.arrows import ARROWS, Arrows
from ingest.rules.numbering import filled
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    arrows = Arrows(p, clues, blank=True)
    placed = filled(p, arrows)
    for region in clues.regions:
        p.count(map(p.any_of, arrows.places(region).values()), 0, 1)

    # One arrow starts the round, which comes to every arrow and back to that one.
    p.require(*placed.values())
    earliest = p.none_before(placed)
    starts = (
        {cell: p.true if cell == min(clues.cell_symbols) else p.false for cell in placed}
        if clues.cell_symbols
        else earliest
    )
    reached = {cell: p.atom() for cell in grid.cells}
    comers: dict[Cell, list[Lit]] = {cell: [] for cell in grid.cells}
    for cell, way in product(grid.cells, STRAIGHT):
        looking = arrows[cell][way]
        for other in grid.whole.ray(cell, way):
            if other in grid:
                leads = p.all_of((looking, placed[other]))
                comers[other].append(leads)
                p.forbid(looking, arrows[other][way])
                p.rule(reached[other], leads, reached[cell])
                p.rule(reached[other], leads, starts[cell])
                looking = p.all_of((looking, -placed[other]))
        p.forbid(looking)
    for cell, lit in placed.items():
        p.forbid(lit, -reached[cell])
        p.count(comers[cell], 1, when=[lit])

    arrows.show()
    return ()


GENRE = Genre(
    id="arrows-go-around",
    names=("Arrows Go Around",),
    summary="Put arrows in some cells, alike within a region. Each leads to the nearest arrow ahead of "
    "it, which points another way, and so all of them make one round.",
    statements=(
        "Place arrows into some cells, each pointing in one of the four orthogonal directions.",
        "All arrows in one region point in the same direction.",
        "Two arrows that are used consecutively may not point in the same direction.",
        "All arrows are traversed in one loop, by traveling from one arrow to the nearest arrow toward "
        "which it points.",
    ),
    form=Form(Borders(), ARROWS),
    rules=rules,
    answer=("arrow",),
    example=lambda: sketch(
        """
            .       .       .       .
            .       .       :arrow< .
            .       .       .       :arrow<
            .       .       .       .
        """,
        regions="""
            a a b c
            a b b c
            d e e c
            d f f f
        """,
    ),
)
