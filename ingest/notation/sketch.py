"""Boards written as ASCII, for the genres' examples and for tests.

Cells are separated by spaces:

    .   empty          _   hole          # % =   black, gray, white shade
    o *   white, black circle            12  A  ?  6+   text, after any shade or circle: `#2`, `o3`
    1,3   several texts                  ^ v < >   a direction, after a text or a symbol: `2>`, `#4v,7>`
    :tree   a symbol by name: `:arrow^`, `:circle/up-right`
"""

from collections.abc import Iterator
from typing import Any

from ingest.geometry import Grid, Point, between
from ingest.model.board import Board, Mark

_SHADES = {"#": "black", "%": "gray", "=": "white"}
_CIRCLES = {"o": "white", "*": "black"}
_ARROWS = {"^": "up", "v": "down", "<": "left", ">": "right"}


def sketch(
    cells: str = "",
    *,
    regions: str = "",
    fine: str = "",
    top: str = "",
    bottom: str = "",
    left: str = "",
    right: str = "",
    **params: Any,
) -> Board:
    """`regions` has a letter for each cell. `fine` has a token for every vertex, edge and cell, outline
    included, where `|` and `-` are borders and `+` is nothing. A side's stacked clues read as printed: `1,2`.
    """
    table, letters, halves = _table(cells), _table(regions), _table(fine)
    whole = table or letters or [row[1::2] for row in halves[1::2]]
    rows, cols = len(whole), len(whole[0])
    tokens: list[tuple[Point, str]] = [((r, c), t) for r, row in enumerate(table) for c, t in enumerate(row)]
    tokens += [(((r - 1) / 2, (c - 1) / 2), t) for r, row in enumerate(halves) for c, t in enumerate(row)]
    for side, clues in {"top": top, "bottom": bottom, "left": left, "right": right}.items():
        tokens += _outside(side, clues, rows, cols)
    grid = Grid(rows, cols, frozenset((int(r), int(c)) for (r, c), token in tokens if token == "_"))
    marks = [mark for at, token in tokens for mark in _marks(at, token)]
    if letters:
        parted = [(a, b) for a, b in grid.pairs if letters[a[0]][a[1]] != letters[b[0]][b[1]]]
        marks += [Mark(kind="border", at=between(a, b)) for a, b in parted]
    return Board(rows=rows, cols=cols, holes=tuple(grid.holes), marks=tuple(marks), params=params)


def _table(text: str) -> list[list[str]]:
    return [line.split() for line in text.splitlines() if line.strip()]


def _outside(side: str, clues: str, rows: int, cols: int) -> Iterator[tuple[Point, str]]:
    for line, stack in enumerate(clues.split()):
        tokens = stack.split(",")
        first = {"bottom": rows, "right": cols}.get(side, -len(tokens))
        for depth, token in enumerate(tokens, first):
            yield (depth, line) if side in ("top", "bottom") else (line, depth), token


def _marks(at: Point, token: str) -> Iterator[Mark]:
    if token in ("|", "-"):
        yield Mark(kind="border", at=at)
        return
    if token in (".", "_", "+"):
        return
    if token[0] in _SHADES:
        yield Mark(kind="shade", at=at, color=_SHADES[token[0]])
        token = token[1:]
    if token[:1] in _CIRCLES:
        yield Mark(kind="symbol", at=at, shape="circle", color=_CIRCLES[token[0]])
        token = token[1:]
    for part in filter(None, token.split(",")):
        direction = _ARROWS.get(part[-1])
        part = part[:-1] if direction else part
        if part.startswith(":"):
            shape, _, named = part[1:].partition("/")
            yield Mark(kind="symbol", at=at, shape=shape, direction=named or direction)
        else:
            yield Mark(kind="text", at=at, text=part, direction=direction)
