from ingest.genres._genre import Genre
from ingest.geometry import Place, cell_at
from ingest.geometry.graphs import WithDoors
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.trails import ANY_COUNT, Trail, counted_down, leaving
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import Strands


def rules(p: Program, clues: Clues) -> Strands:
    water, fish = clues.squares.without(clues.shades), clues.cell_symbols
    anglers = {cell_at(mark.spot): mark.text or "" for mark in clues.board.of_kind("text")}
    if taken := sorted(anglers.keys() & {*fish, *clues.shades} | fish.keys() & clues.shades.keys()):
        raise Invalid(f"The cell at {list(taken[0])} has more than one of a number, a fish and a shade.")
    banks = {
        (r, c): (min(max(r, 0), water.rows - 1), min(max(c, 0), water.cols - 1)) for r, c in clues.outside
    }

    # The paths use every white cell.
    paths = Strands(p, WithDoors(water, banks), ends=[*anglers, *fish])
    paths.visit(water.cells)

    # Each leads from a number to a fish in so many steps.
    starts = []
    for cell, text in anglers.items():
        if text == "?":
            starts += leaving(paths, cell, ANY_COUNT)
        elif 0 < int(text) <= len(water.cells):
            starts += leaving(paths, cell, int(text) - 1)
        else:
            p.forbid()
    Trail(
        p,
        paths,
        starts,
        lambda left, _: counted_down(left, True),
        accepts=lambda left, cell: left <= 0 and cell in fish,
    ).covers_once()

    paths.show()
    return paths


GENRE = Genre(
    id="anglers",
    names=("Anglers", "Fishing", "フィッシング"),
    tags=("anglers",),
    summary="Join each number to a fish of its own by a path of that many steps. The paths use every "
    "white cell once.",
    statements=(
        "From each clue outside the grid, draw a path which goes into the nearest cell of the grid and "
        "travels through cells until arriving at a fish.",
        "Connect each number to a different fish with a path.",
        "All empty cells must be used by a path.",
        "Paths may not cross themselves, each other, or fish.",
        "Paths may not pass through black cells.",
        "A number at the beginning of a path gives how many cells in the grid the path occupies, including "
        "the cell with the fish.",
        "A question mark stands for any number.",
    ),
    form=Form(Text(on=Place.CELL | Place.OUTSIDE), Symbols(("fish",)), Shades()),
    link=pz.Layout(
        "anglers",
        pz.Coded(
            pz.NUM,
            pz.table({0: "#", 1: ":fish", pz.UNKNOWN: "?"}, lambda v: f"{v - 1}"),
            pz.in_turn(pz.cells, pz.four_sides),
        ),
    ),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            .     :fish .     .
            .     .     .     .
            .     .     .     .
            .     .     #     :fish
        """,
        top=". . 5 .",
        left="? . . .",
    ),
)
