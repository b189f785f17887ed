from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Place, cell_at, step
from ingest.geometry.shapes import bar
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.params.fleet import FLEET
from ingest.rules.shading import count_in_lines
from ingest.rules.shapes import separate_pieces
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program

_SHIP_NEIGHBOURS = {"ship-single": 0, "ship-end": 1, "ship-middle": 2}


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.squares
    fleet = clues.param(FLEET)
    if max(fleet) > max(grid.rows, grid.cols):
        raise Invalid("params.fleet must list the ships' lengths, none longer than the grid.")
    ship = Shading(p, grid)

    # The whole fleet is placed, and no two ships touch.
    separate_pieces(p, grid.around, ship, [bar(length) for length in fleet])

    # Outside numbers count the ship cells.
    count_in_lines(p, clues, ship)

    # The given water and parts of ships are as shown. A plain `ship` is any part.
    for at, mark in p.each(clues.symbols):
        cell = cell_at(at)
        beside = [ship[other] for other in grid.neighbours(cell)]
        p.require(-ship[cell] if mark.shape == "wave" else ship[cell])
        if mark.shape in _SHIP_NEIGHBOURS:
            p.count(beside, _SHIP_NEIGHBOURS[mark.shape])
        if mark.direction:
            p.require(ship.get(step(cell, mark.direction, -1), p.false))

    ship.show()
    return ship


GENRE = Genre(
    id="battleships",
    names=("Battleships", "Battleship", "Solitaire Battleships", "Bimaru", "Yubotu", "バトルシップ"),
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
    ),
    form=Form(
        Text(on=Place.OUTSIDE, of_line=True),
        Symbols(("wave", "ship", "ship-single", "ship-middle")),
        Symbols(("ship-end",), directions=STRAIGHT),
        params=("fleet",),
    ),
    link=pz.Layout(
        "battleship",
        pz.Clues(pz.NUM, pz.number, pz.two_sides),
        pz.Clues(pz.NUM, pz.ship_part),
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
