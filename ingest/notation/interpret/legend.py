"""From what is drawn beside the grid to the params that the form asks for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist
from typing import Any

from ingest.geometry import Place
from ingest.model.board import Mark
from ingest.model.document import Doubt
from ingest.model.doubts import UNREAD_MARGIN
from ingest.model.drawing import Drawing
from ingest.model.legend import LegendItem, LegendText
from ingest.notation.interpret import banks
from ingest.notation.interpret.working import WorkingBoard
from ingest.params import read_legend, repeats_grid, stated_params

_SIGNS = {"star": "★", "mine": "💣", "circle": "○"}


def with_params(drawing: Drawing, names: Sequence[str] | None) -> Drawing:
    """A page's legend speaks of its own grid, so it overrules the words, which may speak of several."""
    if not drawing.legend:
        return drawing
    params: dict[str, Any] = {}
    if names is not None:
        # A line of which only a part is legible is the last resort.
        for line in reversed([item for item in drawing.legend if isinstance(item, LegendText)]):
            params |= {} if line.is_shared else stated_params(line.text, names)
    params |= drawing.board.params
    doubts = {}
    for name, finding in reversed(read_legend(drawing.legend, names)):
        is_weak = any(item.is_shared for item in finding.items) or finding.needs_genre
        if finding.value is not None and not (is_weak and name in drawing.board.params):
            params[name] = finding.value
            if any(item.is_among_unread for item in finding.items):
                message = f"A shape beside the grid could not be read. It may belong in params.{name}."
                doubts[name] = Doubt(code=UNREAD_MARGIN, message=message)
    return replace(
        drawing, board=drawing.board.but(params=params), doubts=(*drawing.doubts, *doubts.values())
    )


def spare_params(drawing: Drawing, names: Sequence[str]) -> dict[str, Any]:
    """What a page's legend clearly gives beyond these params."""
    if not drawing.legend:
        return {}
    grid = drawing.board.geometry()
    used = {id(item) for _, finding in read_legend(drawing.legend, names) for item in finding.items}
    left = [
        item
        for item in drawing.legend
        if id(item) not in used and not repeats_grid(item, grid.rows, grid.cols, len(grid.cells))
    ]
    found = reversed(read_legend(left, None))
    return {name: finding.value for name, finding in found if finding.value is not None and name not in names}


def read(working: WorkingBoard) -> None:
    """The legend that is drawn in marks. Params that the drawing already holds are not replaced."""
    texts = [mark for mark in working.of_kind("text") if working.is_off_grid(mark)]
    symbols = [mark for mark in working.of_kind("symbol") if working.is_off_grid(mark)]
    idle = list(_key_arrows(working, texts, symbols))
    captions = [
        LegendText(mark.text or "", marks=(mark,))
        for mark in texts
        if not working.accepts(mark) and mark not in idle
    ]
    explained = _take_params(working, captions, texts, symbols) if working.form.params else []
    grid = working.grid
    for caption in captions:
        if caption.marks[0] not in explained and repeats_grid(caption, grid.rows, grid.cols, len(grid.cells)):
            idle += caption.marks
    working.remove([*explained, *idle])
    working.ignored += idle


def _take_params(
    working: WorkingBoard, captions: list[LegendText], texts: list[Mark], symbols: list[Mark]
) -> list[Mark]:
    outside = [mark for mark in working.marks if working.is_off_grid(mark)]
    clued = {mark.spot for mark in texts if working.accepts(mark)}
    legend: list[LegendItem] = [*banks.figures(outside, clued), *_tallies(texts, symbols), *captions]
    explained = []
    for name, (value, items, _) in read_legend(legend, working.form.params):
        marks = [mark for item in items for mark in item.marks]
        explained += marks
        if working.params.setdefault(name, value) != value and isinstance(value, int | str):
            message = f"The words give params.{name} as {working.params[name]}, but the drawing as {value}."
            working.doubts.append(Doubt(code="params-differ", message=message, at=marks[0].spot))
    return explained


def _key_arrows(working: WorkingBoard, texts: list[Mark], symbols: list[Mark]) -> Iterator[Mark]:
    """A lettered arrow outside the grid marks a row for the answer key."""
    letters = {mark.at: mark for mark in texts if re.fullmatch("[A-Z]", mark.text or "")}
    for arrow in symbols:
        if arrow.shape == "arrow" and arrow.at in letters and working.grid.place(arrow.spot) is Place.OUTSIDE:
            yield from (arrow, letters.pop(arrow.at))


def _tallies(texts: list[Mark], symbols: list[Mark]) -> Iterator[LegendText]:
    """A number beside a picture of what it counts, or a row of pictures, as a line of text."""
    for shape, sign in _SIGNS.items():
        if pictures := [mark for mark in symbols if mark.shape == shape]:
            beside = [mark for mark in texts if dist(mark.spot, pictures[0].spot) <= 1.5]
            counts = [re.fullmatch(r"[x:= ]*([0-9]{1,4})[x ]*", mark.text or "") for mark in beside]
            if len(pictures) == len(counts) == 1 and counts[0]:
                yield LegendText(counts[0][1] + sign, marks=(*pictures, *beside))
            elif not beside:
                yield LegendText(sign * len(pictures), marks=tuple(pictures))
