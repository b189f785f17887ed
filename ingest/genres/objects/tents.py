from ingest.genres._genre import Genre
from ingest.geometry import Cell, Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.shading import apart, count_in_lines
from ingest.solver.cells import Pieces
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Pieces:
    grid = clues.grid
    trees = clues.cell_symbols
    ground = grid.without(trees)

    # Trees and tents pair off, side by side.
    ropes: dict[Cell, list[Lit]] = {cell: [] for cell in grid.cells}
    for tree, _ in p.each(trees):
        pitches = p.choices(ground.neighbours(tree))
        p.count(pitches.values(), 1)
        for cell, rope in pitches.items():
            ropes[cell].append(rope)
    for tied in ropes.values():
        p.count(tied, 0, 1)
    tent = Pieces(p, grid, where={cell: p.any_of(tied) for cell, tied in ropes.items() if tied})

    # Tents never touch.
    apart(p, grid, tent, corners_too=True)

    # Outside numbers count the tents.
    count_in_lines(p, clues, tent)

    tent.show("tent")
    return tent


GENRE = Genre(
    id="tents",
    names=(
        "Tents",
        "Tents and Trees",
        "Camping",
        "テント",
        "Zeltlager",
        "Zelte",
        "Tentes",
        "Tentje boompje",
        "Tentjes",
        "Stany",
        "帐篷",
    ),
    tags=("tents",),
    summary="Give each tree a tent of its own in a cell beside it. Tents never touch, even at a corner. "
    "Outside numbers count the tents of a row or column.",
    statements=(
        "For each tree, place a tent in an adjacent empty cell, connecting to it.",
        "Each tent is attached to exactly one tree next to it.",
        "Tents may not touch each other, not even diagonally.",
        "A number outside the grid gives the count of tents in its row or column.",
        "Each tree is paired with an adjacent tent.",
        "Each tent has a tree.",
        "Place one tent next to each tree.",
        "A number at the edge gives how many tents are in its row or column.",
    ),
    form=Form(Symbols(("tree",)), Text(on=Place.OUTSIDE, of_line=True)),
    link=pz.Layout(
        "tents", pz.Coded(pz.NUM, pz.number, pz.two_sides), pz.Coded(pz.MARKS, pz.symbols("tree"))
    ),
    rules=rules,
    answer=("tent",),
    example=lambda: sketch(
        """
            .  .      :tree  .      .
            .  :tree  .      :tree  .
            .  :tree  .      .      :tree
            .  .      .      .      .
            .  .      .      .      .
        """,
        top="1 1 1 0 2",
        left="0 3 0 2 0",
    ),
)
