"""The parts that lay out another tiling. The parts after them find its tiles as the cells."""

from collections import Counter

from ingest.notation import tiles
from ingest.notation.puzzlink.body import Body, InkedBoard, damaged

# By the number in the link: whether a row is shifted and how much longer it is, for even rows and odd ones.
_BONDS = (
    ((False, 0), (True, -1)),
    ((False, 0), (True, 0)),
    ((True, 0), (False, 0)),
    ((True, 0), (False, 1)),
)


class _BrickWall:
    def read(self, body: Body, inked: InkedBoard) -> None:
        if (bond := body.take_count("the shape of the wall")) >= len(_BONDS):
            raise damaged(f"has a wall of shape {bond}, which puzz.link does not have")
        body.take_slash()
        self._lay(bond, inked)

    def write(self, inked: InkedBoard) -> str:
        given = [tile.at for tile in inked.tiles]
        lengths = Counter(y for y, _ in given)
        inked.rows, inked.cols = len(lengths), next(iter(lengths.values()), 0)
        return f"{next((bond for bond in range(len(_BONDS)) if self._lay(bond, inked) == given), 0)}/"

    def _lay(self, bond: int, inked: InkedBoard) -> list[tuple[float, float]]:
        rows = (_BONDS[bond][row % 2] for row in range(inked.rows))
        inked.grid = tiles.BRICKS
        inked.tiles = tiles.bricks((shifted, inked.cols + more) for shifted, more in rows)
        return [tile.at for tile in inked.tiles]


class _Quarters:
    def read(self, body: Body, inked: InkedBoard) -> None:
        inked.grid, inked.tiles = tiles.QUARTERS, tiles.quarters(inked.rows, inked.cols)

    def write(self, inked: InkedBoard) -> str:
        inked.rows, inked.cols = (
            int(max((t.at[axis] for t in inked.tiles), default=0)) + 1 for axis in (0, 1)
        )
        self.read(Body(""), inked)
        return ""


BRICKS = _BrickWall()
QUARTERS = _Quarters()
