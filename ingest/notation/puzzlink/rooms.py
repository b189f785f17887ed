"""The parts that speak of regions."""

from dataclasses import replace
from math import isqrt

from ingest.geometry import Cell, Grid, Point, between, cell_at
from ingest.model.ink import BLACK, BORDER, HOLE
from ingest.notation.puzzlink import meanings
from ingest.notation.puzzlink.body import Body, InkedBoard, damaged
from ingest.notation.puzzlink.clues import Coded
from ingest.notation.puzzlink.codes import BITS, NUM
from ingest.notation.puzzlink.coding import Code, V
from ingest.notation.puzzlink.meanings import Meaning
from ingest.notation.puzzlink.parts import Chain
from ingest.notation.puzzlink.places import flat_edges, inner_edges, upright_edges


def between_cells(token: str) -> Chain:
    """The layout of borders, for whatever stands on those edges."""
    return Chain(Coded(BITS, token, upright_edges), Coded(BITS, token, flat_edges))


def _rooms(inked: InkedBoard) -> list[list[Cell]]:
    """Holes and black cells are in none."""
    absent = frozenset(map(cell_at, inked.places_of(HOLE) | inked.places_of(BLACK)))
    return Grid(inked.rows, inked.cols, absent).regions(inked.places_of(BORDER))


def _shown_in(room: list[Cell]) -> Point:
    return min(room, key=lambda cell: cell[::-1])


class Rooms:
    """A value for each region. Its shade fills the region; the rest shows atop the leftmost column."""

    def __init__(self, code: Code[V], meaning: Meaning[V]) -> None:
        self._clues = Coded(code, meaning, lambda inked: [*map(_shown_in, _rooms(inked))])

    def read(self, body: Body, inked: InkedBoard) -> None:
        rooms = _rooms(inked)
        self._clues.read(body, inked)
        for room in rooms:
            shades = [ink for ink in inked.inks.get(_shown_in(room), ()) if ink.kind == "shade"]
            for cell in room if shades else ():
                inked.inks[cell] += [shade for shade in shades if shade not in inked.inks[cell]]

    def write(self, inked: InkedBoard) -> str:
        gathered = replace(inked, inks=inked.inks.copy())
        for room in _rooms(inked):
            inks = [ink for cell in room for ink in inked.inks.get(cell, ())]
            shades = {ink for ink in inks if ink.kind == "shade"}
            gathered.inks[_shown_in(room)] = [*shades, *(ink for ink in inks if ink not in shades)]
        return self._clues.write(gathered)


class _RoomLetters:
    """The regions of old links, a character for each cell. They are read and never written."""

    def read(self, body: Body, inked: InkedBoard) -> None:
        grid, letters = Grid(inked.rows, inked.cols), body.take_field()
        if len(letters) != len(grid.cells):
            raise damaged(f"names the regions of {len(letters)} cells, not of {len(grid.cells)}")
        room = dict(zip(grid.cells, letters, strict=True))
        for a, b in grid.pairs:
            if room[a] != room[b]:
                inked.inks[between(a, b)].append(BORDER)

    def write(self, inked: InkedBoard) -> str:
        return ""


class _Boxes:
    """Sudoku's boxes, which the size implies."""

    def read(self, body: Body, inked: InkedBoard) -> None:
        height, width = (2, 3) if inked.rows == 6 else (isqrt(inked.rows),) * 2
        if not inked.rows == inked.cols == height * width:
            raise damaged(f"has no boxes for a Sudoku of {inked.rows} by {inked.cols}")
        for r, c in inner_edges(inked):
            if (r + 0.5) % height == 0 or (c + 0.5) % width == 0:
                inked.inks[r, c].append(BORDER)

    def write(self, inked: InkedBoard) -> str:
        return ""


BORDERS = between_cells("|")
ROOM_NUMBERS = Rooms(NUM, meanings.number)
CORNER_NUMBERS = Rooms(NUM, lambda value: f"{'?' if value < 0 else value}/top-left")
ROOM_LETTERS = _RoomLetters()
BOXES = _Boxes()
