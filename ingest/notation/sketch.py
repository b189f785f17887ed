"""Boards written as ASCII, for the genres' examples and for tests. `ink` lists the tokens."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from ingest.geometry import Cell, Grid, Point, between
from ingest.model.board import Board, Mark, Tile
from ingest.model.ink import inks


def sketch(
    cells: str = "",
    *,
    regions: str = "",
    fine: str = "",
    top: str = "",
    bottom: str = "",
    left: str = "",
    right: str = "",
    at: Mapping[Point, str] | None = None,
    tiles: str = "",
    cages: str = "",
    lines: str = "",
    paths: Mapping[str, str] | None = None,
    **params: Any,
) -> Board:
    """`cells` has a token for each cell, and `fine` for every vertex, edge and cell, outline included.

    `regions`, `tiles` (thin borders) and `cages` have a letter for each cell; `.` is in no cage.
    A side's stacked clues read as printed: `1,2`. `at` puts tokens anywhere: `{(0, 0.5): "o"}`.
    `lines` and each of `paths` list the bends of strokes through cells: `"0,0 0,2 1,2; 3,0 3,1"`.
    A key of `paths` is a style, which may be empty, and may go on with `/` and a meaning.
    """
    table, halves = _table(cells), _table(fine)
    whole = table or _table(regions or tiles or cages) or [row[1::2] for row in halves[1::2]]
    rows, cols = len(whole), len(whole[0])
    tokens: list[tuple[Point, str]] = [*_by_cell(cells).items(), *(at or {}).items()]
    tokens += [(((r - 1) / 2, (c - 1) / 2), t) for r, row in enumerate(halves) for c, t in enumerate(row)]
    for side, clues in {"top": top, "bottom": bottom, "left": left, "right": right}.items():
        tokens += _outside(side, clues, rows, cols)
    grid = Grid(rows, cols, frozenset((int(r), int(c)) for (r, c), token in tokens if token == "_"))
    marks = [ink.at(place) for place, token in tokens if token != "_" for ink in inks(token)]
    bold = _parting(regions, grid)
    marks += [Mark(kind="border", at=edge) for edge in bold]
    marks += [Mark(kind="border", at=edge, style="thin") for edge in _parting(tiles, grid) - bold]
    marks += [Mark(kind="line", at=between(a, b)) for stroke in _strokes(lines) for a, b in pairwise(stroke)]
    marks += [*_cages(cages), *_paths(paths or {})]
    return Board(rows=rows, cols=cols, holes=tuple(grid.holes), marks=tuple(marks), params=params)


def sketch_on(grid: str, tiles: Sequence[Tile], cells: str, **params: Any) -> Board:
    """A board on another tiling, with a token for each of the tiles in their order."""
    marks = [ink.at(tile.at) for tile, token in zip(tiles, cells.split(), strict=True) for ink in inks(token)]
    return Board(grid=grid, cells=tuple(sorted(tiles, key=lambda t: t.at)), marks=tuple(marks), params=params)


def _table(text: str) -> list[list[str]]:
    return [line.split() for line in text.splitlines() if line.strip()]


def _by_cell(text: str) -> dict[Cell, str]:
    return {(r, c): token for r, row in enumerate(_table(text)) for c, token in enumerate(row)}


def _parting(letters: str, grid: Grid) -> set[Point]:
    letter = _by_cell(letters)
    return {between(a, b) for a, b in grid.pairs if letter and letter[a] != letter[b]}


def _outside(side: str, clues: str, rows: int, cols: int) -> Iterator[tuple[Point, str]]:
    for line, stack in enumerate(clues.split()):
        tokens = stack.split(",")
        first = {"bottom": rows, "right": cols}.get(side, -len(tokens))
        for depth, token in enumerate(tokens, first):
            yield (depth, line) if side in ("top", "bottom") else (line, depth), token


def _cages(letters: str) -> Iterator[Mark]:
    members = defaultdict(list)
    for cell, letter in _by_cell(letters).items():
        members[letter].append(cell)
    return (Mark(kind="cage", cells=tuple(cells)) for letter, cells in members.items() if letter != ".")


def _paths(paths: Mapping[str, str]) -> Iterator[Mark]:
    for name, strokes in paths.items():
        style, _, meaning = name.partition("/")
        for stroke in _strokes(strokes):
            yield Mark(kind="path", points=tuple(stroke), style=style or None, meaning=meaning or None)


def _strokes(text: str) -> Iterator[list[Cell]]:
    for stroke in filter(str.strip, text.split(";")):
        first, *bends = ((int(row), int(col)) for row, col in (bend.split(",") for bend in stroke.split()))
        cells = [first]
        for row, col in bends:
            while cells[-1] != (row, col):
                r, c = cells[-1]
                cells.append((r + (row > r) - (row < r), c + (col > c) - (col < c)))
        yield cells
