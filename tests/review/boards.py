from ingest.model.board import Board, Tile

_CORNERS = ((-0.577, 0), (-0.289, 0.5), (0.289, 0.5), (0.577, 0), (0.289, -0.5), (-0.289, -0.5))


def two_hexagons():
    return Board(
        grid="hex", cells=[Tile(at=(0, n), corners=[(y, x + n) for y, x in _CORNERS]) for n in (0, 1)]
    )
