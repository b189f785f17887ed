from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Cell, step
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import all_reached
from ingest.rules.shading import single_cells
from ingest.rules.snakes import no_cycle
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid, symbols = clues.squares, clues.cell_symbols
    stars = [cell for cell, symbol in symbols.items() if symbol.shape == "star"]
    if len(stars) != 1:
        raise Invalid(f"The board needs one star, and has {len(stars)}.")
    shaded = Shading(p, grid, never={*symbols, *clues.texts})
    single_cells(p, shaded)

    # The unshaded cells form a tree, in which all reach the star though an arrow may be left only one way.
    def exits(cell: Cell) -> list[Cell]:
        way = symbols[cell].direction if cell in symbols else None
        return [step(cell, way)] if way else grid.neighbours(cell)

    no_cycle(p, grid, shaded.opposite)
    all_reached(p, exits, shaded.opposite, stars)

    shaded.show()
    return shaded


GENRE = Genre(
    id="guide-arrow",
    names=("Guide Arrow", "ガイドアロー"),
    tags=("guide arrow",),
    summary="Shade cells that share no side, and leave the rest connected and without a loop. An arrow "
    "shows the first step of the way from its cell to the star.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "Clues cannot be shaded.",
        "The unshaded cells may not form a loop, including a 2x2 area.",
        "An arrow indicates the only direction in which a path of unshaded cells leads to the star without "
        "backtracking.",
        "An arrow shows the only direction in which a path to the star can begin without going through a "
        "shaded cell or backtracking.",
    ),
    form=Form(
        Symbols(("star",)), Symbols(("arrow",), directions=STRAIGHT), Text(r"\?"), decoration=Decoration.TINT
    ),
    link=pz.Layout(
        "guidearrow", pz.OneCell(":star"), pz.Coded(pz.SMALL, pz.pointing(":arrow") | {pz.UNKNOWN: "?"})
    ),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        :star   .       .       :arrow< .
        .       .       .       .       .
        :arrowv .       .       .       .
        .       .       .       .       .
        .       .       .       :arrow> .
    """),
)
