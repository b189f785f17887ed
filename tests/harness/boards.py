"""Small boards: written out with `draw`, or dealt at random by `Scatter` or any function like it."""

from dataclasses import dataclass
from functools import cache

from ingest.model.board import Board, Mark, Tile, shared_mark
from ingest.model.ink import inks
from ingest.notation.sketch import sketch, sketch_on
from ingest.notation.tiles import BRICKS, QUARTERS, bricks, quarters
from tests.harness.clues import grid_of
from tests.harness.grids import tiles


def mark(kind, **fields):
    return Mark(kind=kind, **fields)


def token_marks(at, token):
    return [ink.at(at) for ink in inks(token) if token != "_"]


def draw(cells="", at=None, marks=(), **parts):
    """`sketch` on one line: a semicolon ends a row. `at` puts tokens anywhere; `marks` adds any marks."""
    parts = {name: part.replace(";", "\n") if isinstance(part, str) else part for name, part in parts.items()}
    board = sketch(cells.replace(";", "\n"), **parts)
    more = [*marks, *(found for place, token in (at or {}).items() for found in token_marks(place, token))]
    return board.but(marks=(*board.marks, *more)) if more else board


def draw_bricks(rows, tokens):
    """For each row, whether it is shifted right by half a brick, and its length."""
    return sketch_on(BRICKS, bricks(rows), " ".join(tokens))


def draw_quarters(rows, cols, tokens):
    """Squares that both diagonals cut."""
    return sketch_on(QUARTERS, quarters(rows, cols), " ".join(tokens))


@cache
def blank(rows, cols, tiling="square"):
    if tiling in ("hex", "tri"):
        return Board(grid=tiling, cells=[Tile(at=at, corners=c) for at, c in tiles(tiling, rows, cols)])
    return Board(rows=rows, cols=cols)


def without(board, holes):
    if board.cells:
        return board.but(cells=[tile for tile in board.cells if tile.at not in holes])
    return board.but(holes=(*board.holes, *holes))


def random_regions(random, grid, count):
    """The borders of that many connected regions."""
    names = {cell: cell for cell in random.sample(grid.order, min(count, len(grid.order)))}
    while frontier := [(a, b) for a in names for b in sorted(grid.beside(a)) if b not in names]:
        known, new = random.choice(frontier)
        names[new] = names[known]
    return [grid.edge(a, b) for a, b in grid.pairs if names.get(a) != names.get(b)]


def random_path(random, grid, length, by="beside"):
    """Up to that many different cells, each next to the one before."""
    cells = [random.choice(grid.order)]
    while len(cells) < length and (free := sorted(getattr(grid, by)(cells[-1]).difference(cells))):
        cells.append(random.choice(free))
    return tuple(cells)


@dataclass(frozen=True)
class Scatter:
    """Random boards. Tokens are those of `sketch`; `$` is a number that is read off a random right answer."""

    size: tuple
    tokens: object = ""  # to choose among, or a function from `random` to all the tokens of one board
    clues: object = 2  # how many, or the least and the most
    on: str = "cells"  # any of: cells edges vertices inner-edges inner-vertices
    regions: object = 0
    borders: object = 0  # single ones, which need not close a region
    outside: str = ""  # tokens to choose among for each row and column; `1,2` is a stack
    sides: str = "top left"
    params: object = None  # a dict, or a list of them to choose among
    base: Board | None = None  # to add to, in place of a blank grid
    extra: object = None  # a function from `random` and the `PlainGrid` to further marks

    def __call__(self, random, tiling="square", size=None):
        def some(count):
            return count if isinstance(count, int) else random.randint(*count)

        rows, cols = size or self.size
        if tiling == "torus":
            rows, cols = max(rows, 3), max(cols, 3)
        board = self.base or blank(rows, cols, tiling)
        variants = ["toroidal"] * (tiling == "torus")
        places = _places(grid_of(board, variants), self.on)
        if callable(self.tokens):
            tokens = self.tokens(random)
        else:
            tokens = random.choices(self.tokens.split() or ".", k=some(self.clues))
        dealt = dict(zip(random.sample(places, min(len(tokens), len(places))), tokens, strict=False))
        if holes := [at for at in dealt if dealt[at] == "_"]:
            board = without(board, holes)
        grid = grid_of(board, variants)
        marks = [found for at in dealt for found in token_marks(at, dealt[at])]
        if not grid.square:
            marks = [m.but(direction=random.choice(grid.directions)) if m.direction else m for m in marks]
        edges = random_regions(random, grid, some(self.regions)) if self.regions else []
        edges += random.sample(_places(grid, "inner-edges"), some(self.borders))
        marks += [shared_mark(kind="border", at=edge) for edge in dict.fromkeys(edges)]
        if self.outside and grid.square:
            lengths = {side: cols if side in ("top", "bottom") else rows for side in self.sides.split()}
            stacks = {
                side: " ".join(random.choices(self.outside.split(), k=n)) for side, n in lengths.items()
            }
            marks += sketch("\n".join([". " * cols] * rows), **stacks).marks
        marks += self.extra(random, grid) if self.extra else ()
        params = random.choice(self.params) if isinstance(self.params, list) else self.params
        return board.but(marks=(*board.marks, *marks), params=params or board.params)


def _places(grid, kinds):
    outer = {vertex for edge in grid.outline for vertex in grid.ends[edge]}
    places = {
        "cells": grid.cells,
        "edges": grid.edges,
        "vertices": grid.vertices,
        "inner-edges": grid.edges - grid.outline,
        "inner-vertices": grid.vertices - outer,
    }
    return sorted(place for kind in kinds.split() for place in places[kind])


@dataclass(frozen=True)
class Example:
    """The genre's own example, less up to that many of its texts and symbols."""

    drop: int = 0

    def thin(self, random, example):
        places = sorted({m.at for m in example.marks if m.kind in ("text", "symbol")})
        gone = random.sample(places, min(random.randint(0, self.drop), len(places)))
        return example.but(marks=[m for m in example.marks if m.at not in gone or m.kind == "shade"])


BOXES_4 = draw(regions="a a b b;a a b b;c c d d;c c d d")
BOXES_6 = draw(regions=";".join(" ".join(a * 3 + b * 3) for a, b in ("ab", "ab", "cd", "cd", "ef", "ef")))
