from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form
from ingest.notation.sketch import sketch
from ingest.params.fleet import FLEET
from ingest.rules.ships import SHIP_PARTS, place_fleet
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    ship = place_fleet(p, clues)
    ship.show()
    return ship


GENRE = Genre(
    id="retrograde-battleships",
    names=("Retrograde Battleships", "Reverse Battleships"),
    summary="Place the fleet so that no two ships touch, even at a corner. A ship covers a printed part "
    "only if that part fits its place in the ship. Parts may stay unused, and water stays empty.",
    statements=(
        "Place the given fleet of ships in the grid.",
        "Ships may be rotated.",
        "Ships may not touch each other, not even diagonally.",
        "The possible ship segments are given, and a ship must match the segments in its cells.",
        "A given segment need not be used.",
        "Cells with waves or water contain no ship.",
    ),
    form=Form(*SHIP_PARTS, params=("fleet",)),
    link=pz.Layout("retroships", pz.Coded(pz.NUM, pz.ship_part), pz.Beside(FLEET)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            :ship-end<   :ship-middle :ship-end>   :ship-single
            :ship-end^   :ship-single :wave        :ship-end^
            :ship-endv   :ship-end<   :ship-end>   :ship-endv
            :ship-single :wave        :ship-end<   :ship-end>
        """,
        fleet=[3, 2, 1],
    ),
)
