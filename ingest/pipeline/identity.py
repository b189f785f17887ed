"""The two names of a puzzle: one for this occurrence, one for its content."""

import hashlib
import json
from collections.abc import Collection
from typing import Any

from ingest.genres import find_genre
from ingest.model.board import Board, Mark, sort_marks
from ingest.model.document import Source
from ingest.model.geometry import cell_at
from ingest.notation.forms import Form, Symbols, Text

# A grid's centre is rounded to this many points, so that a better reader seldom renames it.
_POSITION_STEP = 12


def occurrence_id(source: Source) -> str:
    place: list[object] = [source.sha256, source.page, source.sheet, source.line]
    if source.bbox:
        x0, top, x1, bottom = source.bbox
        place += [round((x0 + x1) / 2 / _POSITION_STEP), round((top + bottom) / 2 / _POSITION_STEP)]
    else:
        place.append(source.url)
    return _digest(place)[:16]


def fingerprint(genre_id: str | None, variants: Collection[str], board: Board) -> str:
    genre = find_genre(genre_id)
    if genre:
        board = board.model_copy(update={"marks": _essential_marks(board, genre.form)})
    content = board.model_dump(mode="json", exclude_none=True, exclude={"ignored"})
    if "shapes" in board.params:
        content["params"]["shapes"] = _upright_shapes(board.params["shapes"])
    return "v1:" + _digest([genre_id, sorted(variants), content])[:32]


def _essential_marks(board: Board, form: Form) -> tuple[Mark, ...]:
    """Without what sources choose freely: the cell of a region's number, a colour that says nothing."""
    marks = list(board.marks)
    if any(isinstance(clue, Text) and clue.of_region for clue in form.clues):
        regions = board.geometry().regions({mark.spot for mark in board.of_kind("border")})
        first = {cell: region[0] for region in regions for cell in region}
        marks = [m.but(at=first[cell_at(m.spot)]) if m.kind == "text" and m.at in first else m for m in marks]
    plain = {shape for c in form.clues if isinstance(c, Symbols) and not c.colors for shape in c.shapes}
    return sort_marks(m.but(color=None) if m.shape in plain and m.color else m for m in marks)


def _upright_shapes(shapes: Any) -> Any:
    try:
        return sorted(map(_upright, shapes))
    except (TypeError, ValueError):
        return shapes  # the solver says what is wrong with them


def _upright(shape: list[str]) -> list[str]:
    forms = []
    for _ in range(4):
        shape = ["".join(column) for column in zip(*shape[::-1], strict=True)]
        forms += [shape, shape[::-1]]
    return min(forms)


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
