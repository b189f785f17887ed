"""Find the playing area where the drawn grid is larger or smaller than it."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from ingest.geometry import STRAIGHT, Cell, Point, between, sides, step, touching
from ingest.model.board import Mark
from ingest.model.limits import MAX_SIDE
from ingest.notation.forms import Borders, Decoration
from ingest.notation.interpret.working import WorkingBoard, diagonal_of, edge_of

_LINES_TRIED = 3  # from each side


def crop_erased_margins(working: WorkingBoard) -> None:
    """Cells whose lines were erased, from the outside inwards, only hold clues."""
    erased = working.places("erased") - {edge_of(path) for path in working.of_kind("path")}
    if not erased:
        return
    grid = working.grid
    unlined = {cell for cell in grid.cells if sum(side in erased for side in sides(cell)) >= 3}

    def open_to(cell: Cell) -> Iterator[Cell]:
        return (other for way in STRAIGHT if between(cell, other := step(cell, way)) in erased)

    margin = [cell for cell in unlined if any(other not in grid for other in open_to(cell))]
    unlined.difference_update(margin)
    for cell in margin:
        reached = unlined.intersection(open_to(cell))
        unlined -= reached
        margin += reached
    if margin and (cells := set(grid.cells).difference(margin)):
        working.reframe(cells)


def crop_to_bold_frame(working: WorkingBoard) -> None:
    """Outside clues may sit in ordinary cells, beyond a bold frame."""
    grid, borders = working.grid, working.places("border")
    texts = working.places("text") - grid.holes  # labels may stand in the corner between the clues
    if not (working.form.has_outside_clues and borders and texts and all(at in grid for at in texts)):
        return
    tops, bottoms = _long_lines([row for row, _ in borders], grid.rows, grid.cols)
    lefts, rights = _long_lines([col for _, col in borders], grid.cols, grid.rows)
    frames = [(range(t, b), range(a, z)) for t, b, a, z in product(tops, bottoms, lefts, rights)]
    for rows, cols in sorted(frames, key=lambda frame: -len(frame[0]) * len(frame[1])):
        cells = {cell for cell in product(rows, cols) if cell in grid}
        beyond = [at for at in texts if at not in cells]
        in_line = beyond and all(r in rows or c in cols for r, c in beyond)
        inside = (mark for mark in working.of_kind("text") if mark.at in cells)
        if cells and in_line and _is_framed(cells, working) and all(map(working.accepts, inside)):
            working.reframe(cells)
            return


def _long_lines(positions: list[float], count: int, length: int) -> tuple[list[int], list[int]]:
    """Where the first and the last line of a frame may be, as the number of cells before them."""
    lines = sorted(int(at + 0.5) for at, n in Counter(positions).items() if at % 1 and 3 * n >= length)
    return [0, *lines[:_LINES_TRIED]], [count, *lines[-_LINES_TRIED:]]


def _is_framed(cells: set[Cell], working: WorkingBoard) -> bool:
    borders = working.places("border")
    return all(between(a, b) in borders for a, b in working.grid.pairs if (a in cells) != (b in cells))


def boxed_gaps_to_holes(working: WorkingBoard) -> None:
    """In print, a hole inside the grid is an empty area with the outline round it."""
    form, grid, borders = working.form, working.grid, working.places("border")
    boxes_mean_more = form.has_pointing_clues or Decoration.GUIDE_LINES in form.decoration
    if form.borders or boxes_mean_more or not borders:
        return
    used = {cell for mark in working.marks if mark.kind != "border" for cell in touching(mark.spot)}
    regions = grid.regions(borders)
    gaps = [cell for region in regions if used.isdisjoint(region) for cell in region]
    field = grid.without(gaps)
    # Any other bold edge would make these the regions of another genre.
    if gaps and len(gaps) < len(field.cells) and borders.isdisjoint(between(a, b) for a, b in field.pairs):
        working.grid = field


def fit_split_blocks(working: WorkingBoard) -> None:
    if working.form.has_split_blocks and working.grid.cells:
        (_leave_out_blocks if working.form.has_outside_clues else _take_in_blocks)(working)


def _leave_out_blocks(working: WorkingBoard) -> None:
    """A top row and a left column of nothing but blocks are the places of outside clues."""
    grid = working.grid
    blocks = working.places("shade") | {diagonal_of(path) for path in working.of_kind("path")}
    inner = {(r, c) for r, c in grid.cells if r and c}
    has_margin = any(at not in grid for at in working.places("text"))
    if inner and not has_margin and blocks.issuperset(set(grid.cells) - inner - {(0, 0)}):
        working.reframe(inner)
    working.change(
        "text", lambda m: m.at not in working.grid and (m.slot or m.direction), slot=None, direction=None
    )
    working.ignore("path", lambda m: (cell := diagonal_of(m)) and cell not in working.grid)


def _take_in_blocks(working: WorkingBoard) -> None:
    """Blocks are part of the grid, also where they were left out or drawn in the margin."""
    grid = working.grid
    sums: list[Point] = [mark.spot for mark in working.of_kind("text") if mark.direction or mark.slot]
    top = -any(r == -1 and 0 <= c < grid.cols for r, c in sums)
    left = -any(c == -1 and 0 <= r < grid.rows for r, c in sums)
    cells = set(product(range(top, grid.rows), range(left, grid.cols)))
    if len(cells) > len(grid.cells) and max(grid.rows - top, grid.cols - left) <= MAX_SIDE:
        missing = cells.difference(grid.cells, working.places("shade"))
        working.add(Mark(kind="shade", at=cell, color="black") for cell in missing)
        working.reframe(cells)


def drop_outline(working: WorkingBoard) -> None:
    """The outline is not listed, and neither is a line that was erased beyond it."""
    grid = working.topology
    fewest = 1 if any(clue.outline for clue in working.form.of_kind(Borders)) else 2
    for kind in ("border", "erased"):
        working.take(kind, lambda mark: len(grid.cells_at(mark.spot)) < fewest)
