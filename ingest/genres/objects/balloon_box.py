from itertools import chain, product

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import numbers_lie_on
from ingest.solver.clues import Clues
from ingest.solver.digits import one_to
from ingest.solver.moves import Walks
from ingest.solver.placement import Placement
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Walks:
    grid, numbers = clues.squares, clues.givens
    white = grid.without(clues.shades)
    gray = grid.without(white.cells)
    numbers_lie_on(clues, white.cells, "white cell")

    # The strings use every white cell, and end on gray ones.
    strings = Walks(p, grid, clues.texts, lambda cell, _: cell in white)
    for cell in white.cells:
        p.require(strings.visits[cell])
        p.forbid(strings.final[cell])

    # Each rectangle has one string, whose number is its area.
    sizes = product(one_to(grid.rows), one_to(grid.cols))
    blocks = [block for size in sizes for block in gray.blocks(*size)]
    areas = sorted(set(map(len, blocks)))
    loads = {cell: [numbers[cell]] if cell in numbers else areas for cell in clues.texts}
    ends, wanted = strings.deliver(loads), set(chain(*loads.values()))
    boxes = Placement(p, grid, (block for block in blocks if len(block) in wanted))
    for cell in gray.cells:
        p.require(boxes.covered[cell])
    for block, used in boxes.laid.items():
        p.count((strings.final[cell] for cell in block), 1, when=[used])
        p.require(-used, *(ends[cell].get(len(block), p.false) for cell in block))

    strings.show()
    boxes.show_outlines()
    return strings


GENRE = Genre(
    id="balloon-box",
    names=("Balloon Box", "風船箱"),
    summary="Cut the gray cells into rectangles, and tie each to a number of its own, its area, by a path "
    "over white cells. The paths share no cell and use every white cell.",
    statements=(
        "Divide the gray cells into rectangles.",
        "Connect each number to its own rectangle with a path through white cells.",
        "A number gives the area of the rectangle that it is connected to.",
        "Paths may not cross, branch or overlap.",
        "Every white cell must be used by a path.",
    ),
    form=Form(Shades(("gray",)), Text(), decoration=Decoration.RINGED),
    link=pz.Layout("balloon", pz.Coded(pz.BITS, "%"), pz.NUMBERS, unless={"a": "no-self-touch"}),
    rules=rules,
    answer=("line", "border"),
    example=lambda: sketch("""
        % % % .
        % % % .
        . . 4 2
        2 . % %
    """),
)
