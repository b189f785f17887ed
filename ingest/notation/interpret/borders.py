"""Borders that are not simply drawn bold between two cells."""

from ingest.geometry import Place, Point
from ingest.model.board import Mark
from ingest.notation.forms import Borders
from ingest.notation.interpret.working import WorkingBoard, edge_of

_FAINT = (None, "thin", "dotted", "heavy-dotted", "dashed")


def read(working: WorkingBoard) -> None:
    clues, grid = working.form.of_kind(Borders), working.grid
    for clue in clues:
        if clue.faint:
            _faint(working, clue)
        elif clue.outline:
            paths = working.take(
                "path", lambda m: not m.style and grid.place(edge_of(m) or (0, 0)) is Place.EDGE
            )
            working.add(Mark(kind="border", at=edge_of(path), color=path.color) for path in paths)
    if any(clue.regions for clue in clues) and "black" in working.form.shade_colors:
        _fence_walls(working)


def _faint(working: WorkingBoard, clue: Borders) -> None:
    """They are drawn over a grid without lines, or are the grid's lines that were not erased."""
    grid = working.grid
    edges = {
        side for cell in grid.cells for side in grid.sides(cell) if clue.outline or grid.is_inner_edge(side)
    }
    drawn = {edge_of(m) for m in working.take("path", lambda m: m.style in _FAINT and edge_of(m) in edges)}
    if clue.style is None and {mark.style for mark in working.of_kind("border")} == {"thin"}:
        working.change("border", lambda _: True, style=None)
    erased = {mark.spot for mark in working.take("erased", lambda mark: mark.at in edges)}
    printed: set[Point] = edges & drawn if drawn else edges - erased if erased else set()
    if printed and clue.outline and all(map(grid.is_inner_edge, printed)):
        printed |= {edge for edge in edges - erased if not grid.is_inner_edge(edge)}
    working.add(Mark(kind="border", at=at, style=clue.style) for at in printed - working.places("border"))


def _fence_walls(working: WorkingBoard) -> None:
    """Black cells are in no region. A border beside one can't be seen, so sources list them as they like."""
    grid = working.grid
    walls = {mark.spot for mark in working.of_kind("shade") if mark.color == "black"}
    beside = {
        grid.edge(a, b): (a in walls) != (b in walls) for a, b in grid.pairs if a in walls or b in walls
    }
    working.take("border", lambda mark: mark.at in beside)
    working.add(Mark(kind="border", at=edge) for edge, parts in beside.items() if parts)
