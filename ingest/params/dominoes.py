"""The set of dominoes, where it is not the full one."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field, StrictInt

from ingest.model.board import Board
from ingest.model.legend import Domino, LegendItem, LegendText
from ingest.params._param import Filled, Finding, Param

_WRITTEN = re.compile(r"([0-9]{1,2})\|([0-9]{1,2})")


def _pairs(text: str) -> list[list[int]]:
    return [[int(a), int(b)] for a, b in _WRITTEN.findall(text)]


def _read(legend: Sequence[LegendItem], _: Board) -> Iterator[Finding]:
    if lines := [item for item in legend if isinstance(item, LegendText) and _WRITTEN.match(item.text)]:
        yield Finding([pair for line in lines for pair in _pairs(line.text)], lines)
    elif tiles := [item for item in legend if isinstance(item, Domino)]:
        yield Finding([list(tile.faces) for tile in tiles], tiles)


DOMINOES: Param[list[list[int]]] = Param(
    name="dominoes",
    example=[[0, 0], [0, 1], [1, 2]],
    schema=Filled[Annotated[list[StrictInt], Field(min_length=2, max_length=2)]],
    must="list pairs of numbers, such as [[0, 0], [0, 1]]",
    read=_read,
    is_unmistakable=True,
    draw=lambda dominoes: (Domino((a, b)) for a, b in dominoes),
    spell=lambda dominoes: " ".join(f"{a}|{b}" for a, b in dominoes),
    parse=lambda typed: _pairs(typed) if not _WRITTEN.sub("", typed).strip(", ") else None,
    if_absent="the full set",
)
