from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import flood, within
from ingest.rules.landmarks import region_pairs
from ingest.rules.rooms import whole_rooms
from ingest.rules.shading import no_2x2
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid, never=clues.texts)
    whole_rooms(p, clues, shaded)
    no_2x2(p, grid, shaded)

    # A tile goes by its first cell.
    size = {tile[0]: len(tile) for tile in clues.regions}
    beside = defaultdict(list)
    for one, other in region_pairs(clues):
        a, b = clues.regions[one][0], clues.regions[other][0]
        beside[a].append(b)
        beside[b].append(a)

    # An unshaded tile's area has no other of its size, and one a cell smaller. So it has no more tiles than
    # the largest has cells, and a flood of that many steps finds any tile too many.
    areas = {}
    for tile in size:
        near = within(beside.__getitem__, tile, max(size.values()), size)
        areas[tile] = area = flood(p, beside.__getitem__, {other: -shaded[other] for other in near}, [tile])
        for wanted in {size[tile], size[tile] - 1} - {0}:
            p.count((area[other] for other in near if size[other] == wanted), 1, when=[-shaded[tile]])

    # A number counts the tiles of its area.
    for cell, number in p.each(clues.numbers):
        p.count(areas[clues.regions[clues.region_of[cell]][0]].values(), number)

    shaded.show()
    return shaded


GENRE = Genre(
    id="tile-city",
    names=("Tile City", "タイルシティー"),
    summary="Shade whole regions, filling no 2x2 block. The regions of each unshaded area have the sizes "
    "1 to N, one of each. A number is unshaded, and is the N of its area.",
    statements=(
        "Each region is either entirely shaded or entirely unshaded.",
        "Clues cannot be shaded.",
        "No 2x2 area is entirely shaded.",
        "Each unshaded area of N regions contains one region of each size from 1 to N.",
        "A number gives the count of regions in its unshaded area.",
    ),
    form=Form(Borders(), Text()),
    link=pz.Layout("tilecity", pz.BORDERS, pz.Coded(pz.DECIMAL, pz.number)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            3 . . .
            . . 3 .
            . . . .
            . . . .
        """,
        regions="""
            a b b c
            d b e c
            d f e g
            h f i g
        """,
    ),
)
