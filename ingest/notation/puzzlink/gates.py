"""Slalom's black cells, gates and start, in the three layouts that puzz.link has had."""

from collections.abc import Iterator

from ingest.geometry import Point, cell_at, step
from ingest.model.ink import BLACK, GATES, inks
from ingest.notation.puzzlink import meanings
from ingest.notation.puzzlink.body import Body, InkedBoard, damaged
from ingest.notation.puzzlink.clues import Coded, spelled
from ingest.notation.puzzlink.codes import NUM, arrows, skips
from ingest.notation.puzzlink.coding import Runs, Token
from ingest.notation.puzzlink.parts import Chain
from ingest.notation.puzzlink.places import cells

_ALONG = {"up": ("down", "up"), "right": ("right", "left")}


def _black_cells(inked: InkedBoard) -> list[Point]:
    return sorted(inked.places_of(BLACK))


def _gates(inked: InkedBoard) -> list[dict[str, Point]]:
    """By their first cells. Each has the cells beyond its ends, by the direction from there to the gate."""
    gates = []
    for axis, (onward, back) in _ALONG.items():
        members = set(map(cell_at, inked.places_of(GATES[axis])))
        for first in (cell for cell in members if step(cell, back) not in members):
            beyond = first
            while beyond in members:
                beyond = step(beyond, onward)
            gates.append((first, {onward: step(first, back), back: beyond}))
    return [{**ends} for _, ends in sorted(gates, key=lambda gate: gate[0])]


class _GateNumbers:
    """The oldest links number the gates themselves. They are read and never written."""

    def read(self, body: Body, inked: InkedBoard) -> None:
        gates = _gates(inked)
        for index, number in NUM.read(body, len(gates)).items():
            ends = {way: at for way, at in gates[index].items() if BLACK in inked.inks.get(at, ())}
            if not ends:
                raise damaged(f"numbers a gate {number} that ends at no black cell")
            for way, at in ends.items():
                inked.inks[at] += meanings.number(number, way)

    def write(self, inked: InkedBoard) -> str:
        return ""


class _Start:
    """`/` and the index of the circle's cell. The circle shows the count of gates."""

    def read(self, body: Body, inked: InkedBoard) -> None:
        if body.take_slash():
            if (index := body.take_count("the start")) >= inked.rows * inked.cols:
                raise damaged("puts its start off the grid")
            inked.inks[divmod(index, inked.cols)] += inks(f"o{len(_gates(inked))}")

    def write(self, inked: InkedBoard) -> str:
        circled = (any(ink.shape == "circle" for ink in inked.inks.get(at, ())) for at in cells(inked))
        return f"/{next((index for index, found in enumerate(circled) if found), 0)}"


@Runs
def _POINTING_NUMBERS() -> Iterator[Token[tuple[str, int]]]:
    yield from skips("g")
    yield from ((text, arrow, 1) for text, arrow in arrows())


_CELLS = spelled({"1": "#", "2": ":gate^", "3": ":gate>"}, skip="4")

GATES_WITH_ARROWS = Chain(_CELLS, Coded(_POINTING_NUMBERS, meanings.arrow_clue, _black_cells), _Start())
GATES_WITH_NUMBERS = Chain(_CELLS, Coded(NUM, meanings.number, _black_cells), _Start())
NUMBERED_GATES = Chain(_CELLS, _GateNumbers(), _Start())
