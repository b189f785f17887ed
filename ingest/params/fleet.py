"""The ships to place, by length, longest first."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import Field, StrictInt

from ingest.model.legend import LegendItem, Polyomino, Ship
from ingest.model.limits import MAX_SIDE
from ingest.model.pieces import PENTOMINOES
from ingest.params._links import AsPieces, Rows
from ingest.params._param import Filled, Finding, Param


def _usual(longest: int) -> list[int]:
    """One longest ship, two of the next length, and so on."""
    return [length for length in range(longest, 0, -1) for _ in range(longest + 1 - length)]


def _lengths(shapes: Sequence[Sequence[str]]) -> list[int] | None:
    """None if a ship is not straight."""
    bars = ["".join(rows) for rows in shapes if 1 in (len(rows), len(rows[0]))]
    if len(bars) < len(shapes) or any("." in bar for bar in bars):
        return None
    return sorted(map(len, bars), reverse=True)


def _read(legend: Sequence[LegendItem]) -> Iterator[Finding]:
    """Ships, or else plain bars."""
    blocks = [item for item in legend if isinstance(item, Polyomino)]
    if ships := [item for item in legend if isinstance(item, Ship)]:
        yield Finding(sorted((ship.length for ship in ships), reverse=True), ships)
    elif lengths := _lengths([block.rows for block in blocks]):
        yield Finding(lengths, blocks, needs_genre=True)


def _parse(typed: str) -> list[int] | None:
    words = typed.replace(",", " ").split()
    return (
        sorted(map(int, words), reverse=True) if all(re.fullmatch("[0-9]{1,3}", w) for w in words) else None
    )


def _bar(ship: Any) -> Any:
    return ["#" * min(ship, MAX_SIDE)] if isinstance(ship, int) else ship


_SETS: dict[str, list[Rows]] = {
    **{letter: list(map(_bar, _usual(longest))) for letter, longest in zip("cde", (3, 4, 5), strict=True)},
    "p": list(PENTOMINOES.values()),
    "z": [],
}

FLEET: Param[list[int]] = Param(
    name="fleet",
    example=_usual(3),
    schema=Filled[Annotated[StrictInt, Field(ge=1, le=MAX_SIDE)]],
    must="list the ships' lengths, such as [3, 2, 2, 1, 1, 1]",
    read=_read,
    is_unmistakable=True,
    # puzz.link allows bent ships. They are kept as drawn, and the check says what is wrong.
    link=AsPieces(_SETS, lambda shapes: _lengths(shapes) or shapes, _bar),
    draw=lambda fleet: map(Ship, fleet),
    spell=lambda fleet: " ".join(map(str, fleet)),
    parse=_parse,
    usual=lambda _: [_usual(longest) for longest in (4, 3, 5)],
)
