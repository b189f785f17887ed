from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import within
from ingest.solver.clues import Clues
from ingest.solver.moves import Walks
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Walks:
    grid, boulders = clues.grid, clues.circles
    walks = Walks(p, grid, clues.texts, lambda _, cell: cell not in boulders)
    bombs = {cell: index for index, cell in enumerate(clues.texts)}
    owners = walks.carry({cell: [index] for cell, index in bombs.items()})

    # A bomb moves as many steps as its number.
    cells_of = owners.places(grid.cells)
    for bomb, number in p.each(clues.numbers):
        p.count(cells_of[bombs[bomb]], number + 1)
        for cell in sorted(set(grid.cells).difference(within(grid, bomb, number, grid.cells))):
            p.forbid(owners.holds(cell, bombs[bomb]))

    # Different paths do not touch.
    for a, b in grid.pairs:
        for index, lit in owners[a].items():
            p.forbid(lit, walks.visits[b], -owners.holds(b, index))

    # Every boulder is blown up.
    for boulder, _ in p.each(boulders):
        p.require(*(walks.final[cell] for cell in grid.around(boulder)))

    walks.show()
    return walks


GENRE = Genre(
    id="time-bomb",
    names=("Time Bomb", "時限爆弾"),
    summary="Move each bomb as many steps as its number, along a path that avoids the black boulders. "
    "Different paths never share a side. Every boulder is in the eight cells around some bomb's "
    "last cell.",
    statements=(
        "Move each bomb along a path of exactly its number of cells.",
        "A path may turn, but may not cross itself or a black circle.",
        "Different paths may not be orthogonally adjacent.",
        "Each black circle must be in the eight cells around the end of some bomb's path.",
    ),
    form=Form(Text(r"[1-9][0-9]?|\?"), Symbols(("circle",), ("black",)), decoration=Decoration.RINGS),
    link=pz.Layout("timebomb", pz.Coded(pz.NUM, pz.table({0: "*"}, pz.number))),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . . . . .
        4 * . . .
        * . * 3 .
        . . . . .
        * . 2 . *
    """),
)
