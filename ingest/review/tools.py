"""What the page is told of the tools that suit a board."""

from functools import lru_cache
from typing import Any

from ingest.geometry import Point
from ingest.model.board import Board, Mark
from ingest.notation.forms import COLORS, Form
from ingest.render.pen import paint
from ingest.render.places import place_name
from ingest.render.svg import Look, figure
from ingest.render.words import mark_name
from ingest.review.edits.cells import tiles_beyond
from ingest.review.edits.clues import MIDDLE
from ingest.review.palette import has_clues_on_lines, palette, pens, slots, stamps

_FEW_STAMPS = 5  # that a genre without rules shows at once


def tools_view(board: Board, form: Form | None) -> dict[str, Any]:
    """Where there is no form, the marks that the board already has are the likeliest to be needed."""
    own = stamps(form)
    if form is None:
        drawn = (mark.but(at=None) for mark in board.marks if mark.kind in ("shade", "symbol"))
        own = list(dict.fromkeys((*drawn, *own[:_FEW_STAMPS])))
    border = next((mark for mark in palette(form) if mark.kind == "border"), Mark(kind="border"))
    return {
        "palette": list(map(_swatch, own)),
        "pens": list(map(_pen, pens(form))),
        "slots": [slot or MIDDLE for slot in slots(form)],
        "border": border.model_dump(mode="json", exclude_none=True),
        "hasBorders": bool(form and form.borders),
        "hasCluesOnLines": has_clues_on_lines(form),
        "places": _places(board) if board.cells else None,
    }


def tools_of_any_genre() -> dict[str, Any]:
    return {
        "palette": list(map(_swatch, stamps(None))),
        "pens": list(map(_pen, pens(None))),
        "colors": {color: paint(color, color) for color in ("white", *COLORS)},
    }


@lru_cache(maxsize=1000)
def _swatch(mark: Mark) -> dict[str, Any]:
    alone = Board(rows=1, cols=1, marks=(mark if mark.points else mark.but(at=(0, 0)),))
    icon = figure(alone, Look())._replace(box=(-0.45, -0.45, 0.45, 0.45)).svg()
    return {"name": mark_name(mark), "mark": mark.model_dump(mode="json", exclude_none=True), "svg": icon}


def _pen(mark: Mark) -> dict[str, Any]:
    name = (mark.meaning or mark.style or mark.kind).replace("-", " ")
    return {
        "name": f"{name} cage" if mark.kind == "cage" and mark.meaning else name,
        "mark": mark.model_dump(mode="json", exclude_none=True),
    }


def _places(board: Board) -> list[dict[str, Any]]:
    """A tiling's, which the page can't work out from rows and columns."""
    grid = board.topology()
    kinds: dict[str, list[Point]] = {
        "cell": list(grid.cells),
        "edge": [side for cell in grid.cells for side in grid.sides(cell)],
        "vertex": [corner for cell in grid.cells for corner in grid.corners(cell)],
        "beyond": [tile.at for tile in tiles_beyond(board)],
    }
    return [
        {"at": at, "kind": kind, "name": place_name(at, board)}
        for kind, places in kinds.items()
        for at in dict.fromkeys(places)
    ]
