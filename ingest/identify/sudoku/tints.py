"""The tints that a newspaper puts on a plain Sudoku."""

from dataclasses import replace

from ingest.model.draft import Draft

_MOST_PRIZE_CELLS = 4


def without_tints(draft: Draft) -> Draft | None:
    """With its tints set aside, if they are on whole boxes or on the few cells that a prize asks for."""
    board = draft.drawing.board
    tints = board.of_kind("shade")
    if not tints or draft.source.url or any(tint.color == "black" for tint in tints):
        return None
    tinted = {tint.spot for tint in tints}
    boxes = board.geometry().regions({mark.spot for mark in board.of_kind("border")})
    is_by_box = all(tinted.issuperset(box) or tinted.isdisjoint(box) for box in boxes)
    if len(tinted) > _MOST_PRIZE_CELLS and not is_by_box:
        return None
    marks = [mark for mark in board.marks if mark.kind != "shade"]
    plain = board.but(marks=marks, ignored=(*board.ignored, *tints))
    return replace(draft, drawing=replace(draft.drawing, board=plain))
