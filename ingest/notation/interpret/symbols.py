"""Symbols that belong to a clue: its ring, its arrow, its axis."""

from collections import Counter

from ingest.geometry import STEPS, STRAIGHT
from ingest.model.board import Mark
from ingest.notation.forms import EDGE_ARROWS, Decoration
from ingest.notation.interpret.working import WorkingBoard, diagonal_of

_LEAST_RINGED_GRID = 9
_AXES = {"down": "up", "left": "right", "down-left": "up-right", "down-right": "up-left"}


def join_with_clues(working: WorkingBoard) -> None:
    form = working.form
    if form.has_compasses:
        _cross_compasses(working)
    if "arrow" in form.symbols and not form.has_pointing_clues:
        _part_arrows(working)
    if not working.of_kind("symbol"):
        return
    if len(working.places("symbol")) < len(working.of_kind("symbol")):  # one drawn over its twin is one
        counted = [
            shape for shape, clue in form.symbols.items() if clue.each > 1 and not any(clue.directions)
        ]
        working.add(dict.fromkeys(working.take("symbol", lambda mark: mark.shape not in counted)))
    working.ignore("symbol", lambda mark: mark.style == "mask" and mark.at in working.places("text"))
    full = working.take("symbol", lambda mark: mark.style == "full" and mark.at in working.topology)
    working.add(Mark(kind="shade", at=mark.at, color=mark.color) for mark in full if mark.color != "white")
    working.add(mark for mark in full if mark.color == "white")
    if EDGE_ARROWS in form.clues and "triangle" not in form.symbols:  # a door may be a bare arrowhead
        working.change(
            "symbol", lambda m: _is_arrowhead(m) and working.is_off_grid(m), shape="arrow", color=None
        )
    if any(clue.on_shade and clue.each > 2 and not clue.by_side for clue in form.texts):
        _arrowheads_into_boxes(working)
    if form.has_pointing_clues and "arrow" not in form.symbols:
        _point_clues(working)
    if Decoration.RINGS in form.decoration:
        _lift_rings(working, "circle")
    if Decoration.SQUARES in form.decoration:
        _lift_rings(working, "square")
    if form.has_mirror_lines:
        _join_axes(working)


def _cross_compasses(working: WorkingBoard) -> None:
    """Both diagonals, any cross, or a number at one side make a compass of a cell."""
    slashes = Counter(filter(None, map(diagonal_of, set(working.of_kind("path")))))
    cells = {cell for cell, count in slashes.items() if count == 2}
    working.take("path", lambda mark: diagonal_of(mark) in cells)
    crosses = working.take("symbol", lambda m: m.shape in ("cross", "compass") and m.at in working.topology)
    cells |= {mark.spot for mark in (*crosses, *working.of_kind("text")) if mark.at in working.topology}
    working.add(Mark(kind="symbol", at=cell, shape="cross") for cell in cells)


def _part_arrows(working: WorkingBoard) -> None:
    """Where arrows are clues of their own, one beside a number does not belong to it."""
    for text in working.take("text", lambda mark: mark.direction and mark.at in working.topology):
        arrow = Mark(kind="symbol", at=text.at, shape="arrow", color="black", direction=text.direction)
        working.add([text.but(direction=None), arrow] if working.accepts(arrow) else [text])


def _is_arrowhead(mark: Mark) -> bool:
    return mark.shape == "triangle" and mark.direction in STRAIGHT


def _arrowheads_into_boxes(working: WorkingBoard) -> None:
    """A box full of numbers has its arrowhead on its outside, in the cell that it points at."""
    boxes = working.places("text")
    for head in working.take("symbol", lambda mark: _is_arrowhead(mark) and mark.at not in boxes):
        down, right = STEPS[head.direction or ""]
        behind = ((head.spot[0] - down * far, head.spot[1] - right * far) for far in (0.5, 1))
        box = next(filter(boxes.__contains__, behind), None)
        working.add([head.but(at=box, shape="arrow", color=None) if box else head])


def _point_clues(working: WorkingBoard) -> None:
    """An arrow gives its direction to the number in its cell, or to the list of them."""
    arrows = working.by_place("symbol", lambda mark: mark.shape in ("arrow", "edge-arrow"))
    texts = working.by_place("text", lambda mark: mark.at in arrows)
    form = working.form
    most = 1 if form.has_split_blocks or form.has_compasses else max(clue.each for clue in form.texts)
    used, pointing = [], []
    for at, (arrow, *more_arrows) in arrows.items():
        numbers = texts.get(at) or [Mark(kind="text", at=at, text="?")]
        clues = [number.but(direction=arrow.direction, slot=None) for number in numbers]
        is_plain = not (more_arrows or any(number.direction for number in numbers))
        if is_plain and len(numbers) <= most and all(map(working.accepts, clues)):
            used += [arrow, *numbers]
            pointing += clues
    working.remove(used)
    working.add(pointing)


def _lift_rings(working: WorkingBoard, shape: str) -> None:
    rings = [
        mark
        for mark in working.of_kind("symbol")
        if mark.shape == shape
        and not (mark.style or mark.direction)
        and (mark.at in working.places("text") or not working.accepts(mark))
    ]
    # Two kinds of ring say something, except that puzz.link grays a 0, which has nothing left to do.
    zeros = {mark.at for mark in working.of_kind("text") if mark.text == "0"}
    if len({"white" if r.color == "gray" and r.at in zeros else r.color for r in rings}) > 1:
        return
    numbered = working.places("text")
    cells = working.topology.cells
    if len(cells) >= _LEAST_RINGED_GRID and {ring.at for ring in rings} == set(cells):  # they are the cells
        working.remove(rings)
        working.ignored += rings
        return
    unknowns = [Mark(kind="text", at=ring.at, text="?") for ring in rings if ring.at not in numbered]
    # A black disc with no number is more likely a shaded cell, unless the numbers sit on discs too.
    if rings and (rings[0].color == "white" or len(unknowns) < len(rings)):
        working.add(filter(working.accepts, unknowns))
    lifted = [ring for ring in rings if ring.at in working.places("text")]
    working.remove(lifted)
    working.ignored += lifted


def _join_axes(working: WorkingBoard) -> None:
    circled = {mark.at for mark in working.of_kind("symbol") if mark.shape == "circle" and not mark.direction}
    axes = {
        mark.at: mark for mark in working.of_kind("symbol") if mark.shape == "stroke" and mark.at in circled
    }
    working.remove(axes.values())
    for circle in working.take("symbol", lambda mark: mark.shape == "circle"):
        direction = axes.get(circle.at, circle).direction
        working.add([circle.but(direction=_AXES.get(direction or "", direction))])
