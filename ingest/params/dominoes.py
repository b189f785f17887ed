"""The set of dominoes, where it is not the full one."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from typing import Annotated

from pydantic import Field, StrictInt

from ingest.model.legend import Domino, LegendItem
from ingest.params._param import Filled, Finding, Param
from ingest.params._text import lines_of

_WRITTEN = re.compile(r"([0-9]{1,2})\|([0-9]{1,2})")


def _pairs(text: str) -> list[list[int]]:
    return [[int(a), int(b)] for a, b in _WRITTEN.findall(text)]


def _read(legend: Sequence[LegendItem]) -> Iterator[Finding]:
    if lines := [line for line in lines_of(legend) if _WRITTEN.match(line.text)]:
        yield Finding([pair for line in lines for pair in _pairs(line.text)], lines)
    elif tiles := [item for item in legend if isinstance(item, Domino)]:
        pairs = sorted(sorted(tile.faces) for tile in tiles)
        faces = range(pairs[0][0], max(map(max, pairs)) + 1)
        is_full = pairs == list(map(list, combinations_with_replacement(faces, 2)))
        yield Finding(None if is_full else pairs, tiles)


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
