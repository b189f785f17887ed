from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.rooms import whole_rooms
from ingest.rules.snakes import no_cycle
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)

    # Borders of either kind part tiles, and one tile of each bold region is shaded.
    whole_rooms(p, clues, shaded)
    regions = grid.regions({mark.spot for mark in clues.board.of_kind("border") if mark.style is None})
    for region in regions:
        p.count((shaded[tile[0]] for tile in clues.regions if tile[0] in region), 1)

    # The shaded cells form a tree.
    connected(p, grid, shaded, among=regions[0])
    no_cycle(p, grid, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="parquet",
    names=("Parquet",),
    tags=("parquet",),
    summary="Shade exactly one whole tile of each bold region. The shaded cells are connected and form no "
    "loop, not even a 2x2 block.",
    statements=(
        "In each bold region, entirely shade one subregion and leave the other unshaded.",
        "Shade exactly one tile in each region.",
        "All shaded cells form one connected area with no loops of shaded cells.",
        "No 2x2 area is entirely shaded.",
        "A loop is a connected sequence of cells that returns to its starting point, which includes 2x2s "
        "of shaded cells.",
        "A loop is a connected run that, like a shaded 2x2, returns to the same point it starts at.",
    ),
    form=Form(Borders(), Borders(regions=False, faint=True, style="thin")),
    link=pz.Layout("parquet", pz.Coded(pz.EVERY_EDGE_PAIR, {1: "|", 2: ":border/thin"}, pz.edge_pairs)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        fine="""
            + .            + .            +            . +            . +
            . .            . .            :border/thin . .            . .
            + :border/thin + |            +            | +            | +
            . .            | .            |            . :border/thin . .
            + |            + .            +            . +            . +
            . .            | .            |            . :border/thin . .
            + :border/thin + :border/thin +            | +            | +
            . .            | .            |            . :border/thin . .
            + .            + .            +            . +            . +
        """
    ),
)
