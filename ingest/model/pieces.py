"""Polyominoes as rows of `#` and `.`. Each lettered one lies as puzz.link has it."""

from collections.abc import Collection

from ingest.geometry import Point


def _lettered(letters: str, drawn: str) -> dict[str, list[str]]:
    return {letter: piece.split("/") for letter, piece in zip(letters, drawn.split(), strict=True)}


TETROMINOES = _lettered("ILOST", "#/#/#/#  .#/.#/##  ##/##  .#/##/#.  .#/##/.#")
PENTOMINOES = _lettered(
    "FILNPTUVWXYZ",
    """
    ..#/###/.#.  #/#/#/#/#    .#/.#/.#/##  .#/.#/##/#.  .#/##/##     ..#/###/..#
    ##/.#/##     ..#/..#/###  ..#/.##/##.  .#./###/.#.  .#/.#/##/.#  ..#/###/#..
    """,
)


def as_rows(cells: Collection[Point]) -> list[str]:
    rows, cols = (range(int(min(axis)), int(max(axis)) + 1) for axis in zip(*cells, strict=True))
    return ["".join("#" if (r, c) in cells else "." for c in cols) for r in rows]
