"""The two names of a puzzle: one for this occurrence, one for its content."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Collection

from ingest.genres import find_genre
from ingest.geometry import Grid, Place, Point, Topology, cell_at
from ingest.model.board import Board, Mark, sort_marks
from ingest.model.document import Source
from ingest.notation.forms import Form, Symbols
from ingest.params import canonical_params

# A grid's centre is rounded to this many points, so that a better reader seldom renames it.
_POSITION_STEP = 12
_CANONICAL_JSON = json.JSONEncoder(sort_keys=True, separators=(",", ":"), check_circular=False)


def occurrence_id(source: Source) -> str:
    place: list[object] = [source.sha256, source.page, source.sheet, source.line]
    if source.bbox:
        x0, top, x1, bottom = source.bbox
        place += [round((x0 + x1) / 2 / _POSITION_STEP), round((top + bottom) / 2 / _POSITION_STEP)]
    else:
        place.append(source.url)
    return _digest(place)[:16]


def fingerprint(
    genre_id: str | None, variants: Collection[str], board: Board, *, as_drawn: bool = False
) -> str:
    genre = find_genre(genre_id)
    if genre and not as_drawn:
        board = essential(board, genre.form)
    content = board.model_dump(mode="json", exclude_none=True, exclude={"ignored"})
    if board.params:
        content["params"] = canonical_params(content["params"])
    return "v1:" + _digest([genre_id, sorted(variants), content])[:32]


def essential(board: Board, form: Form) -> Board:
    """Without what sources choose freely: a region number's cell, a total's side, an idle colour."""
    marks = list(board.marks)
    if any(clue.of_region for clue in form.texts):
        regions = board.geometry().regions({mark.spot for mark in board.of_kind("border")})
        first = {cell: region[0] for region in regions for cell in region}
        marks = [_put(m, first[cell_at(m.spot)]) if m.kind == "text" and m.at in first else m for m in marks]
    if any(clue.of_line for clue in form.texts):
        marks = _above_and_left(marks, board.geometry())
    # Version 1 of the fingerprint knows an arrow's pill only as a cage.
    marks = [m.but(meaning=None) if m.kind == "cage" and m.meaning == "arrow" else m for m in marks]
    if any(not clue.colors for clue in form.of_kind(Symbols)):
        grid = board.topology()
        marks = [m.but(color=None) if m.color and _has_idle_color(m, form, grid) else m for m in marks]
    return board if tuple(marks) == board.marks else board.model_copy(update={"marks": sort_marks(marks)})


def _has_idle_color(mark: Mark, form: Form, grid: Topology) -> bool:
    clue = form.clue_for(mark, grid) or form.symbols.get(mark.shape or "")
    return isinstance(clue, Symbols) and not clue.colors


def _put(mark: Mark, at: Point) -> Mark:
    return mark if mark.at == at else mark.model_copy(update={"at": at})


def _above_and_left(marks: list[Mark], grid: Grid) -> list[Mark]:
    """Clues below or to the right cross over in their order, unless the other side has different ones."""
    kept = []
    stacks: dict[Point, list[Mark]] = defaultdict(list)  # by the place next to the grid
    for mark in marks:
        if mark.kind == "text" and grid.place(mark.spot) is Place.OUTSIDE:
            stacks[grid.door(mark.spot)].append(mark)
        else:
            kept.append(mark)
    for (row, col), stack in stacks.items():
        steps = range(-len(stack), 0)
        places = [(n, col) if row == grid.rows else (row, n) for n in steps]
        if (row == grid.rows or col == grid.cols) and grid.next_inward(stack[0].spot) is None:
            crossed = list(map(_put, stack, places))
            if places[-1] not in stacks:
                stack = crossed
            elif stacks[places[-1]] == crossed:
                continue
        kept += stack
    return kept


def _digest(content: object) -> str:
    return hashlib.sha256(_CANONICAL_JSON.encode(content).encode()).hexdigest()
