from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import connected
from ingest.rules.majority import MAJORITY_DOTS, majority_dots
from ingest.rules.shading import no_2x2
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid, forks = clues.grid, clues.cell_symbols
    shaded = Shading(p, grid, never=forks)
    road = shaded.opposite

    # The road is connected, fills no 2x2, and forks at the triangles alone.
    connected(p, grid, road, root=next(iter(forks), None))
    no_2x2(p, grid, road)
    for cell in grid.cells:
        p.count(
            (road[other] for other in grid.neighbours(cell)), 3 if cell in forks else 2, when=[road[cell]]
        )

    # A dot has the colour of most of its cells.
    majority_dots(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="sansa-road",
    names=("Sansa Road", "サンサロード"),
    summary="Shade cells to leave one connected road that fills no 2x2 block, has no dead end, and forks "
    "three ways at the triangles alone. A dot is black if most of its cells are shaded, white if "
    "most are not, and gray if half are.",
    statements=(
        "All unshaded cells are connected.",
        "No 2x2 area is entirely unshaded.",
        "A cell with a triangle is unshaded, and shares an edge with exactly three unshaded cells.",
        "Every other unshaded cell shares an edge with exactly two unshaded cells.",
        "A black dot touches more shaded cells than unshaded cells.",
        "A white dot touches more unshaded cells than shaded cells.",
        "A gray dot touches an equal amount of shaded and unshaded cells.",
    ),
    form=Form(
        Symbols(("triangle",)), Symbols(("circle",), ("black", "gray", "white"), on=Place.EDGE | Place.VERTEX)
    ),
    link=pz.Layout(
        "sansaroad",
        pz.ByPlace(
            pz.Coded(pz.DOT_PAIRS, MAJORITY_DOTS, pz.half_steps),
            lambda at: at[0] % 1 == at[1] % 1 == 0,
            ":triangle",
        ),
    ),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        .         .         :triangle .         .
        .         .         .         .         .
        .         .         .         .         .
        .         .         .         .         .
        .         .         :triangle .         .
    """),
)
