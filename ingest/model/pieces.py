"""Polyominoes as rows of `#` and `.`. Each lettered one lies as puzz.link has it."""

from collections.abc import Collection, Iterable

from ingest.geometry import Cell, Point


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


def usual_fleet(longest: int) -> list[int]:
    return [length for length in range(longest, 0, -1) for _ in range(longest + 1 - length)]


def as_rows(cells: Collection[Point]) -> list[str]:
    rows, cols = (range(int(min(axis)), int(max(axis)) + 1) for axis in zip(*cells, strict=True))
    return ["".join("#" if (r, c) in cells else "." for c in cols) for r in rows]


def as_cells(rows: Iterable[str]) -> list[Cell]:
    return [(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#"]


def upright(rows: Iterable[str]) -> list[str]:
    """The same for all shapes that differ only in place, rotation and reflection."""
    cells = as_cells(rows)
    images = [{(r * down, c * right) for r, c in cells} for down in (1, -1) for right in (1, -1)]
    return min(map(as_rows, [*images, *({(c, r) for r, c in image} for image in images)]))
