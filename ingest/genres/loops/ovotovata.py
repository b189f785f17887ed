from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Cell, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.loops import same_length
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def _room(value: int) -> str:
    return "" if value < 0 else "%" * (value % 2) + {0: ".", 1: "?"}.get(value // 4, str(value // 4 - 1))


def rules(p: Program, clues: Clues) -> Loop:
    grid = clues.squares
    loop = Loop(p, grid)

    # It enters every shaded region.
    for index in sorted({clues.region_of[cell] for cell in clues.shades}):
        p.require(*(loop.visits[cell] for cell in clues.regions[index]))

    def ways_out(clue: Cell) -> list[tuple[Cell, str]]:
        region = clues.regions[clues.region_of[clue]]
        return [(cell, way) for cell, way in product(region, STRAIGHT) if step(cell, way) not in region]

    # All arms that leave a clue's region are equally long, and a number says how long.
    for clue, _ in p.each(clues.texts):
        length = list(p.choices(range(max(grid.rows, grid.cols))).values())
        for cell, way in ways_out(clue):
            same_length(p, loop.arm(cell, way), length, when=[loop.leaves(cell, way)])
    for clue, number in p.each(clues.numbers):
        for cell, way in ways_out(clue):
            p.require(-loop.leaves(cell, way), loop.runs(cell, way, number))

    loop.show()
    return loop


GENRE = Genre(
    id="ovotovata",
    names=("Ovotovata",),
    summary="Draw one loop that enters every shaded region. Wherever it passes out of a numbered region, "
    "in either direction, it runs that many cells beyond the border and turns.",
    statements=(
        "Draw a loop that visits every shaded region at least once.",
        "When the loop exits a numbered region in either direction, it must go straight for exactly the "
        "indicated number of cells and then turn.",
        "A question mark stands for any number, which is the same for all exits of its region.",
        "Whenever the loop exits a numbered region, in any direction, it travels in a straight line for "
        "exactly that number of cells, turning on the Nth cell, where N is the value of the clue.",
        "A region with a question mark behaves the same way, but its number is to be determined.",
    ),
    form=Form(Borders(), Text(of_region=True), Shades(("gray",))),
    link=pz.Layout("ovotovata", pz.BORDERS, pz.Rooms(pz.NUM, _room), flags={"f": "fill-grid"}),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            .  .  2  .
            .  .  .  .
            .  .  .  .
            .  %2 .  .
        """,
        regions="""
            a a b c
            a a b b
            d a e e
            d f e e
        """,
    ),
)
