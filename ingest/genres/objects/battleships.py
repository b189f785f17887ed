from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.params.fleet import FLEET
from ingest.rules.shading import count_in_lines
from ingest.rules.ships import SHIP_PARTS, place_fleet
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    # The whole fleet is placed, and no two ships touch.
    ship = place_fleet(p, clues)

    # Outside numbers count the ship cells.
    count_in_lines(p, clues, ship)

    # The given parts of ships are used.
    for cell, mark in p.each(clues.cell_symbols):
        if mark.shape != "wave":
            p.require(ship[cell])

    ship.show()
    return ship


GENRE = Genre(
    id="battleships",
    names=(
        "Battleships",
        "Battleship",
        "Solitaire Battleships",
        "Bimaru",
        "Yubotu",
        "バトルシップ",
        "Schiffe versenken",
        "Bataille navale",
        "Zeeslag",
        "Lodě",
        "战舰",
    ),
    tags=("battleships",),
    summary="Place the fleet in rows and columns so that no two ships touch, even at a corner. Outside "
    "numbers count the ship cells of a row or column. Some parts of ships, and some water, are "
    "given.",
    statements=(
        "Place the given fleet of ships in the grid.",
        "Ships may be rotated.",
        "Each segment of a ship occupies one cell.",
        "Ships may not touch each other, not even diagonally.",
        "A number outside the grid gives the count of cells occupied by ships in its row or column.",
        "A number outside the grid gives the count of ship segments in its row or column.",
        "Some ship segments are given.",
        "Some ship segments or cells of water may be given.",
        "Cells with waves or water contain no ship.",
        "Place the fleet.",
        "Different ships may not touch, not even diagonally.",
        "Some ship segments are given, and some sea cells with no ship segments.",
        "A number on the right or bottom edge gives the number of ship segments in its row or column.",
        "The numbers at the side and the bottom show how many cells of their row or column are occupied "
        "by ships.",
    ),
    form=Form(Text(on=Place.OUTSIDE, of_line=True), *SHIP_PARTS, params=("fleet",)),
    link=pz.Layout(
        "battleship",
        pz.Coded(pz.NUM, pz.number, pz.two_sides),
        pz.Coded(pz.NUM, pz.ship_part),
        pz.Beside(FLEET),
    ),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            .            . . . . .
            .            . . . . .
            .            . . . . .
            :ship-single . . . . .
            .            . . . . .
            .            . . . . .
        """,
        top="1 3 0 4 0 2",
        left="1 2 2 3 0 2",
        fleet=[3, 2, 2, 1, 1, 1],
    ),
)
