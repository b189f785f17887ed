from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.geometry import Place, between
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import flood
from ingest.rules.corners import contacts
from ingest.rules.snakes import no_cycle, route_lengths
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    shaded = Shading(p, grid)
    no_cycle(p, grid, shaded)

    diagonals = defaultdict(list)
    for a, b, contact in contacts(p, grid, shaded):
        diagonals[between(a, b)].append((a, b, p.all_of(contact)))

    for corner, text in p.each({mark.spot: mark.text or "" for mark in clues.board.of_kind("text")}):
        # Up to three cells that share sides are their own path. Two across the corner need a detour.
        if text != "∞" and int(text) <= 3:
            p.count((shaded[cell] for cell in grid.cells_at(corner)), int(text))
            p.count((across for _, _, across in diagonals[corner]), 0)
            continue
        p.require(*(across for _, _, across in diagonals[corner]))
        for a, b, across in diagonals[corner]:
            if text == "∞":
                p.forbid(across, flood(p, grid.neighbours, shaded, [a])[b])
            else:
                p.forbid(across, -route_lengths(p, grid, shaded, a)(b, int(text)))

    shaded.show()
    return shaded


GENRE = Genre(
    id="land-measurement",
    names=("Land Measurement",),
    summary="Shade cells that form no loop. A number is the length of the shortest shaded path that holds "
    "all shaded cells at its corner: 0 if there are none, and ∞ if no path joins them.",
    statements=(
        "The shaded cells may not form a loop, including a 2x2 area.",
        "A number gives the length of the shortest path of shaded cells that connects all shaded cells "
        "that it touches.",
        "A 0 touches no shaded cell.",
        "An infinity touches two shaded cells that are not connected.",
    ),
    form=Form(Text(r"[0-9]+|∞", on=Place.VERTEX), decoration=Decoration.RINGED),
    link=pz.Layout("landmeasure", pz.Coded(pz.NUM, pz.table({pz.UNKNOWN: "∞"}, pz.number), pz.vertices)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        fine="""
            + . + . + . + . +
            . . . . . . . . .
            + . + . + . + . +
            . . . . . . . . .
            + . + . 7 . 3 . +
            . . . . . . . . .
            + . 2 . + . ∞ . +
            . . . . . . . . .
            + . + . + . + . +
        """
    ),
)
