"""Sources write one answer in many ways and add notes to it. Here it is reduced to a few aspects."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from math import gcd

from ingest.checks.likeness import spelling
from ingest.checks.tracks import along_axes, stroke_axes
from ingest.geometry import Place, Point, touching
from ingest.model.board import Board, Mark
from ingest.model.ink import DIAGONALS, GATES, ink_of

# What a place holds. A place that holds nothing is absent.
Aspect = Mapping[Point, Hashable]

_OBJECTS = ("circle", "square", "star", "tent", "bulb", "mine", "sun", "ship-", "battleship-")
_STROKE_WAYS = {drawn.points: way for way, drawn in (GATES | DIAGONALS).items()}
_UNTELLING = ("cross", "dot", "picture", "wave", "ship-", "battleship-")
_DARK = ("black", "gray")


@dataclass(frozen=True)
class Answer:
    """What marks add to the board's clues."""

    filled: Aspect  # shaded cells, and cells that hold a bulb, a star or the like
    halves: Aspect  # triangles, and whatever else has a direction: arrows, bars and diagonals
    texts: Aspect
    lines: Aspect
    borders: Aspect
    shapes: Aspect  # where the answer has several, as circles, squares and triangles
    axes: Aspect  # its halves, lines and paths again, taken for a bar or a diagonal in each cell

    def aspects(self) -> tuple[Aspect, ...]:
        return self.filled, self.halves, self.texts, self.lines, self.borders, self.shapes

    @classmethod
    def of(cls, marks: Iterable[Mark], board: Board) -> "Answer":
        grid = board.topology()
        given = {(mark.kind, mark.at) for mark in board.marks}
        taken = taken_cells(board)
        marks = list(marks)
        inside = list(_inside([part for mark in marks for part in _in_parts(mark, board)], board))
        added = [m for m in inside if (m.kind, m.at) not in given]
        on_cells = [m for m in added if m.at in grid]
        return cls(
            filled=dict.fromkeys(_filled([m for m in on_cells if m.at not in taken]), True),
            halves=_directions(on_cells),
            texts={m.spot: spelling(m) for m in on_cells if _is_entry(m)},
            lines=Counter(m.spot for m in added if m.kind == "line"),
            borders={m.spot: 1 for m in added if m.kind == "border"},
            shapes=_shapes(on_cells) or _on_vertices(added),
            axes=along_axes(_directions(on_cells)) | stroke_axes(marks if board.grid == "square" else ()),
        )


def _in_parts(mark: Mark, board: Board) -> Iterator[Mark]:
    """A stroke across a cell is a bar or a diagonal. A longer one is a line for each step between cells."""
    if mark.kind != "path":
        yield mark
        return
    at, drawn = ink_of(mark)
    if way := _STROKE_WAYS.get(tuple(sorted(drawn.points))):
        yield Mark(kind="symbol", at=at, shape="stroke", direction=way)
    elif board.grid == "square" and mark not in board.marks:
        for (row, col), (row2, col2) in pairwise(mark.points or ()):
            steps = gcd(round(row2 - row), round(col2 - col))
            for share in ((n + 0.5) / steps for n in range(steps)):
                middle = (
                    round(2 * (row + share * (row2 - row))) / 2,
                    round(2 * (col + share * (col2 - col))) / 2,
                )
                yield Mark(kind="line", at=middle)


def _inside(marks: list[Mark], board: Board) -> Iterator[Mark]:
    grid = board.topology()
    for mark in marks:
        if mark.at and board.grid == "square":
            yield from [mark] if all(cell in grid for cell in touching(mark.at)) else []
        elif mark.at and grid.place(at := grid.snap(mark.at)) is not Place.OUTSIDE:
            is_on_outline = mark.kind == "border" and len(grid.cells_at(at)) < 2
            yield from [] if is_on_outline else [mark.but(at=at)]


def _shapes(marks: list[Mark]) -> Aspect:
    upright = [m for m in marks if not m.direction or (m.shape, m.direction) == ("triangle", "up")]
    shapes = {m.spot: m.shape for m in upright if m.shape and not m.shape.startswith(_UNTELLING)}
    return shapes if len(set(shapes.values())) > 1 else {}


def _on_vertices(marks: list[Mark]) -> Aspect:
    return {m.spot: m.shape for m in marks if m.shape in ("circle", "diamond") and len(touching(m.spot)) == 4}


def _directions(marks: list[Mark]) -> dict[Point, frozenset[str]]:
    """Where there are triangles, the others are a solver's notes."""
    has_triangles = any(mark.shape == "triangle" and mark.direction for mark in marks)
    shapes = ("triangle",) if has_triangles else ("arrow", "bar", "diagonal", "stroke")
    ways = defaultdict(set)
    for mark in marks:
        if mark.direction and mark.shape in shapes:
            ways[mark.spot].add(mark.direction)
    return {at: frozenset(here) for at, here in ways.items()}


def taken_cells(board: Board) -> set[Point]:
    """Cells where a source may or may not repeat what is given."""
    return {mark.spot for mark in board.marks if mark.kind in ("shade", "symbol")}


def under_answer(board: Board, answer: Iterable[Mark]) -> Board:
    """Without its symbols, if solving is choosing among them: circles to blacken, or arrows to shade."""
    chosen = {mark.spot for mark in answer}
    if chosen and chosen < {mark.spot for mark in board.of_kind("symbol")}:
        return board.but(marks=[mark for mark in board.marks if mark.kind != "symbol"])
    return board


def _filled(marks: list[Mark]) -> set[Point]:
    """Solvers tint the cells that stay empty, and put small marks in them."""
    objects = [mark for mark in marks if (mark.shape or "").startswith(_OBJECTS)]
    if any(mark.color in _DARK for mark in objects):  # then the white ones are their opposite
        objects = [
            mark for mark in objects if mark.color != "white" or mark.shape not in ("circle", "square")
        ]
    shades = [mark for mark in marks if mark.kind == "shade" and mark.color in _DARK]
    if any(mark.color == "black" for mark in shades):
        shades = [mark for mark in shades if mark.color == "black"]
    if any((mark.shape or "").startswith("ship-") for mark in objects):  # a ship's middle can fill its cell
        objects += [mark for mark in shades if mark.color == "black"]
    return {mark.spot for mark in objects or shades}


def _is_entry(mark: Mark) -> bool:
    return (
        mark.kind == "text"
        and not (mark.slot or mark.style)
        and (spelling(mark).isalnum() or spelling(mark) in ("+", "-"))
    )


def strokes_of(ours: Answer, theirs: Answer, board: Board) -> tuple[Aspect, Aspect]:
    """For bars, diagonals and arrows that the source joins up. Such a line may start in a clue's cell."""
    clued = {mark.spot for mark in board.of_kind("text")} - set(ours.halves)
    drawn = {cell: axes for cell, axes in theirs.axes.items() if cell not in clued}
    return {cell: ours.axes[cell] for cell in ours.halves}, drawn


def in_other_words(ours: Answer, theirs: Answer, board: Board) -> Iterator[tuple[Aspect, Aspect]]:
    """The same answer where the source draws it with another tool."""
    grid = board.topology()
    given_texts = {mark.spot: spelling(mark) for mark in board.of_kind("text")}
    given_borders = {mark.spot for mark in board.of_kind("border")}

    def outline(values: Aspect) -> Aspect:
        edges = (grid.edge(a, b) for a, b in grid.pairs if values.get(a) != values.get(b))
        return {edge: 1 for edge in edges if edge not in given_borders}

    def others(cells: Aspect) -> Aspect:
        held = taken_cells(board) | set(given_texts)
        return {cell: True for cell in grid.cells if cell not in cells and cell not in held}

    if ours.texts:
        numbered = dict.fromkeys(ours.texts, True)
        yield outline({**given_texts, **ours.texts}), theirs.borders
        yield numbered, {cell: True for cell in theirs.filled if cell not in given_texts}
        yield others(numbered), theirs.filled
    if ours.halves:
        yield dict.fromkeys(ours.halves, True), theirs.filled
        if theirs.lines:
            yield strokes_of(ours, theirs, board)
    if ours.filled and not ours.borders:
        yield outline(ours.filled), theirs.borders
    if ours.borders and not ours.filled:
        yield ours.borders, theirs.lines
        yield ours.borders, outline(theirs.filled)
        yield ours.borders, outline({**given_texts, **theirs.texts}) if theirs.texts else {}
        if theirs.lines:  # a region may be drawn as lines that join its cells
            apart = {grid.edge(a, b) for a, b in grid.pairs}.difference(theirs.lines)
            regions = enumerate(grid.regions(apart))
            yield ours.borders, outline({cell: index for index, cells in regions for cell in cells})
    if ours.lines:
        yield ours.lines, theirs.borders
