"""Symbols: rings and arrows that belong to a clue, and shapes that stand in for the form's own."""

from ingest.geometry import STRAIGHT
from ingest.model.board import Mark
from ingest.notation.forms import Decoration
from ingest.notation.interpret.working import WorkingBoard

# A shape as it may be drawn, its colours (none: any), and what it stands for in a form that has that.
_STAND_INS = (
    ("circle", ("black", "gray"), "ship-single"),
    ("square", ("black", "gray"), "ship-middle"),
    ("circle", (), "sun"),
    ("sun", (), "circle"),
    ("dot", (), "circle"),
    ("triangle", (), "arrow"),
    ("cross", (), "wave"),
)
_OWN_COLORS = {"sun": "white", "dot": "black"}
_AXES = {"down": "up", "left": "right", "down-left": "up-right", "down-right": "up-left"}


def join_with_clues(working: WorkingBoard) -> None:
    if not working.of_kind("symbol"):
        return
    form = working.form
    if len(working.places("symbol")) < len(working.of_kind("symbol")):  # one drawn over its twin is one
        working.add(dict.fromkeys(working.take("symbol", lambda _: True)))
    full = working.take("symbol", lambda mark: mark.style == "full" and mark.at in working.grid)
    working.add(Mark(kind="shade", at=mark.at, color=mark.color) for mark in full if mark.color != "white")
    working.add(mark for mark in full if mark.color == "white")
    if form.has_pointing_clues and "arrow" not in form.symbols:
        _point_clues(working)
    if Decoration.RINGS in form.decoration:
        _lift_rings(working)
    if "circle" in form.symbols and any(form.symbols["circle"].directions):
        _join_axes(working)


def _point_clues(working: WorkingBoard) -> None:
    """An arrow gives its direction to the one number in its cell."""
    arrows = working.by_place("symbol", lambda mark: mark.shape in ("arrow", "edge-arrow"))
    texts = working.by_place("text", lambda mark: mark.at in arrows)
    used, pointing = [], []
    for at, (arrow, *more_arrows) in arrows.items():
        number, *more_numbers = texts.get(at) or [Mark(kind="text", at=at, text="?")]
        clue = number.but(direction=arrow.direction, slot=None)
        if not (more_arrows or more_numbers or number.direction) and working.accepts(clue):
            used += [arrow, number]
            pointing.append(clue)
    working.remove(used)
    working.add(pointing)


def _lift_rings(working: WorkingBoard) -> None:
    rings = [
        mark
        for mark in working.of_kind("symbol")
        if mark.shape == "circle" and not (mark.style or mark.direction)
    ]
    if len({ring.color for ring in rings}) > 1:  # two kinds of ring say something
        return
    numbered = working.places("text")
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


def translate(working: WorkingBoard) -> None:
    own = working.form.symbols
    if not own:
        return
    if "ship-middle" in own:  # it can fill its cell
        filled = working.take("shade", lambda m: m.color == "black" and m.at in working.grid)
        parts = [m for m in filled if m.at not in working.places("symbol")]
        working.add(Mark(kind="symbol", at=mark.at, shape="ship-middle") for mark in parts)
    if "wave" in own:
        ripples = working.take("text", lambda mark: mark.text in ("~", "≈") and mark.at in working.grid)
        working.add(Mark(kind="symbol", at=mark.at, shape="wave") for mark in ripples)
    # A repeated picture of a publisher's own is the one symbol that the grid otherwise lacks.
    drawn = {(_stood_for(mark, working) or mark).shape for mark in working.of_kind("symbol")}
    lacking = [shape for shape, clue in own.items() if shape not in drawn and not clue.colors]
    if len(lacking) == 1 and lacking[0] != "circle":
        working.change(
            "symbol",
            lambda m: m.shape == "picture" and working.accepts(m.but(shape=lacking[0])),
            shape=lacking[0],
        )
    for mark in working.take("symbol", lambda mark: mark.shape not in own):
        working.add([_stood_for(mark, working) or mark])
    for shape, clue in own.items():
        _recolor(working, shape, clue.colors)


def _stood_for(mark: Mark, working: WorkingBoard) -> Mark | None:
    for shape, colors, meant in _STAND_INS:
        if mark.shape == shape and meant in working.form.symbols and (not colors or mark.color in colors):
            direction = mark.direction if mark.direction in STRAIGHT else None
            color = _OWN_COLORS.get(shape, mark.color) if working.form.symbols[meant].colors else None
            symbol = mark.but(shape=meant, color=color, direction=direction)
            if working.accepts(symbol):
                return symbol
    return None


def _recolor(working: WorkingBoard, shape: str, colors: tuple[str, ...]) -> None:
    """A colour may be replaced as long as no difference between two symbols is lost."""
    if not colors:
        return
    drawn = {mark.color for mark in working.of_kind("symbol") if mark.shape == shape}
    if len(colors) == len(drawn) == 1:
        working.change(
            "symbol", lambda mark: mark.shape == shape and mark.color != colors[0], color=colors[0]
        )
    elif "gray" in drawn and "gray" not in colors and "black" in colors and "black" not in drawn:
        working.change("symbol", lambda mark: mark.shape == shape and mark.color == "gray", color="black")
