"""Strokes that are clues, brought to the one way in which the form lists them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import gcd

from ingest.geometry import OPPOSITE, STEPS, STRAIGHT, Cell, Place, Point, between, cell_at, touching
from ingest.model import ink
from ingest.model.board import Mark
from ingest.notation.forms import DIAGONALS, EDGE_ARROWS, GATES, PIPES, Cages, GivenLines, GivenPaths
from ingest.notation.interpret.working import WorkingBoard, diagonal_of

_DIRECTIONS: dict[Point, str] = {offset: name for name, offset in STEPS.items()}
_BROKEN = ("dotted", "heavy-dotted", "dashed")
_PLAIN = (None, "thin", "band")
_ARROWS = ("arrow-without-ring", "arrow")


def read(working: WorkingBoard) -> None:
    clues = working.form.clues
    if DIAGONALS in clues:
        _diagonals(working)
    if GATES in clues:
        _gates(working)
    if PIPES in clues:
        _pipes(working)
    if "bar" in working.form.symbols:
        _bars(working)
    if EDGE_ARROWS in clues:
        _edge_arrows(working)
    if GivenLines() in clues:
        _lines(working)
    if working.form.of_kind(GivenPaths):
        _long_paths(working)
    meanings = {clue.meaning for clue in working.form.of_kind(Cages)}
    if len(meanings) == 1:
        working.change("cage", lambda mark: not mark.meaning, meaning=meanings.pop())


def _diagonals(working: WorkingBoard) -> None:
    for path in working.take("path", lambda m: m.style in _PLAIN and diagonal_of(m) in working.grid):
        start, end = sorted(path.points or ())
        working.add([ink.DIAGONALS["up-left" if start[1] < end[1] else "up-right"].at(between(start, end))])
    strokes = working.take(
        "symbol", lambda m: m.shape in ("stroke", "diagonal") and m.direction in ink.DIAGONALS
    )
    working.add(ink.DIAGONALS[mark.direction or ""].at(mark.spot) for mark in strokes)


def _points(mark: Mark) -> list[Point]:
    return [*touching(mark.spot)] if mark.kind == "line" else list(mark.points or ())


def _arms(mark: Mark) -> list[tuple[Cell, str]]:
    """The half steps of a stroke that runs along the middles of rows and columns, and of no other."""
    arms = []
    for start, end in pairwise(_points(mark)):
        (top, left), (bottom, right) = sorted((start, end))
        is_flat = top == bottom and not top % 1
        if not (is_flat or (left == right and not left % 1)) or any(axis * 2 % 1 for axis in (*start, *end)):
            return []
        way = "right" if is_flat else "down"
        for half in range(round(2 * (bottom - top + right - left))):
            row, col = (top, left + half / 2) if is_flat else (top + half / 2, left)
            if row % 1 or col % 1:
                arms.append((touching((row, col))[1], OPPOSITE[way]))
            else:
                arms.append((cell_at((row, col)), way))
    return arms


def _pipes(working: WorkingBoard) -> None:
    grid = working.grid
    strokes = [
        mark
        for mark in (*working.of_kind("line"), *working.of_kind("path"))
        if mark.style in _PLAIN and (arms := _arms(mark)) and all(cell in grid for cell, _ in arms)
    ]
    working.remove(strokes)
    pieces = {arm for mark in strokes for arm in _arms(mark)}
    drawn = working.take("symbol", lambda mark: mark.shape == "arm" and mark.at in grid)
    pieces |= {(cell_at(mark.spot), mark.direction or "") for mark in drawn}
    working.add(ink.arm(way).at(cell) for cell, way in pieces)


def _bars(working: WorkingBoard) -> None:
    """Strokes from a cell's centre to two opposite sides, and to no other, are a bar."""
    _pipes(working)
    for cell, ways in PIPES.by_cell(working.of_kind("path")).items():
        if ways in ({"up", "down"}, {"left", "right"}):
            working.remove([ink.arm(way).at(cell) for way in ways])
            direction = "up" if "up" in ways else "right"
            working.add([Mark(kind="symbol", at=cell, shape="bar", direction=direction)])


def _gates(working: WorkingBoard) -> None:
    """A gate is often drawn on into the black cells at its ends."""
    strokes = working.take("path", lambda mark: mark.style in _BROKEN and _arms(mark))
    arms = {arm for mark in strokes for arm in _arms(mark)}
    for cell, way in arms:
        if cell not in working.grid or cell in working.places("shade"):
            continue
        if (cell, OPPOSITE[way]) not in arms:
            working.add([ink.arm(way)._replace(style="dotted").at(cell)])
        elif way in ink.GATES:
            working.add([ink.GATES[way].at(cell)])


def _lines(working: WorkingBoard) -> None:
    for path in working.take("path", lambda mark: mark.style in _PLAIN and _steps(mark, STRAIGHT)):
        working.add(Mark(kind="line", at=between(a, b), color=path.color) for a, b in _steps(path, STRAIGHT))
    if len({mark.color for mark in working.of_kind("line")}) == 1:
        working.change("line", lambda mark: mark.color, color=None)


def _steps(mark: Mark, directions: tuple[str, ...] = tuple(STEPS)) -> list[tuple[Point, Point]]:
    """From cell to cell, if the whole stroke goes that way."""
    steps: list[tuple[Point, Point]] = []
    for (top, left), (bottom, right) in pairwise(_points(mark)):
        if any(axis % 1 for axis in (top, left, bottom, right)):
            return []
        count = gcd(int(bottom - top), int(right - left)) or 1
        down, across = (bottom - top) / count, (right - left) / count
        if _DIRECTIONS.get((down, across)) not in directions:
            return []
        steps += pairwise((top + down * n, left + across * n) for n in range(count + 1))
    return steps


def _edge_arrows(working: WorkingBoard) -> None:
    """An arrow across an edge may be drawn from cell to cell, and a door's just outside the grid."""
    grid = working.grid
    for path in working.take("path", lambda mark: mark.style in _ARROWS and _steps(mark, STRAIGHT)):
        for a, b in _steps(path):
            way = _DIRECTIONS[b[0] - a[0], b[1] - a[1]]
            working.add([Mark(kind="symbol", at=between(a, b), shape="arrow", direction=way)])
    for arrow in working.take("symbol", lambda m: m.shape == "arrow" and grid.place(m.spot) is Place.OUTSIDE):
        ways = (arrow.direction, OPPOSITE[arrow.direction]) if arrow.direction in STRAIGHT else ()
        inside = [cell for way in ways if (cell := grid.step(cell_at(arrow.spot), way)) in grid]
        working.add([arrow.but(at=between(arrow.spot, inside[0])) if inside else arrow])
    working.ignore("text", lambda m: (m.text or "").upper() in ("IN", "OUT") and working.is_off_grid(m))


def _long_paths(working: WorkingBoard) -> None:
    clues = working.form.of_kind(GivenPaths)
    styles = {clue.style for clue in clues}
    if None in styles and working.is_square:
        _join_steps(working)
    if len(arrows := styles.intersection(_ARROWS)) == 1:
        working.change("path", lambda mark: mark.style in _ARROWS, style=arrows.pop())
    # One that comes with its meaning lists its cells already, and their order may matter.
    for path in working.take("path", lambda m: m.style in styles and not m.meaning and _steps(m)):
        steps = _steps(path)
        cells = [steps[0][0], *(end for _, end in steps)]
        meanings = {clue.meaning for clue in clues if clue.style == path.style}
        meaning = meanings.pop() if len(meanings) == 1 else None
        working.add([path.but(points=cells if path.style else min(cells, cells[::-1]), meaning=meaning)])
    paths = [mark for mark in working.of_kind("path") if not mark.meaning and working.accepts(mark)]
    if len({path.color for path in paths}) == 1:
        working.remove(paths)
        working.add(path.but(color=None) for path in paths)


def _join_steps(working: WorkingBoard) -> None:
    """Single steps of one colour make a path where they neither fork nor cross."""
    working.change("path", lambda mark: mark.style in ("band", "thermometer-without-bulb"), style=None)
    by_color = defaultdict(list)
    for mark in (
        *working.of_kind("line") * (GivenLines() not in working.form.clues),
        *working.of_kind("path"),
    ):
        if not (mark.style or mark.meaning) and len(_steps(mark)) == 1:
            by_color[mark.color].append(mark)
    for color, marks in by_color.items():
        joined: dict[Point, set[Point]] = defaultdict(set)
        for a, b in (_steps(mark)[0] for mark in marks):
            joined[a].add(b)
            joined[b].add(a)
        if all(len(others) <= 2 for others in joined.values()):
            working.remove(marks)
            working.add(Mark(kind="path", points=tuple(cells), color=color) for cells in _chains(joined))


def _chains(joined: dict[Point, set[Point]]) -> Iterator[list[Point]]:
    """A closed one ends where it began."""
    for start in sorted(joined, key=lambda point: (len(joined[point]), point)):
        cells = [start]
        while joined[cells[-1]]:
            following = min(joined[cells[-1]])
            joined[cells[-1]].remove(following)
            joined[following].remove(cells[-1])
            cells.append(following)
        if len(cells) > 1:
            yield cells
