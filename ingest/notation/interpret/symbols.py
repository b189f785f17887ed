"""Symbols: rings and arrows that belong to a clue, and shapes that stand in for the form's own."""

from ingest.geometry import STRAIGHT
from ingest.model.board import Mark
from ingest.notation.forms import Decoration
from ingest.notation.interpret.desk import Desk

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


def join_with_clues(desk: Desk) -> None:
    if not desk.of_kind("symbol"):
        return
    form = desk.form
    if len(desk.places("symbol")) < len(desk.of_kind("symbol")):  # one drawn over its twin is one
        desk.add(dict.fromkeys(desk.take("symbol", lambda _: True)))
    full = desk.take("symbol", lambda mark: mark.style == "full" and mark.at in desk.grid)
    desk.add(Mark(kind="shade", at=mark.at, color=mark.color) for mark in full if mark.color != "white")
    desk.add(mark for mark in full if mark.color == "white")
    if form.has_pointing_clues and "arrow" not in form.symbols:
        _point_clues(desk)
    if Decoration.RINGS in form.decoration:
        _lift_rings(desk)
    if "circle" in form.symbols and any(form.symbols["circle"].directions):
        _join_axes(desk)


def _point_clues(desk: Desk) -> None:
    """An arrow gives its direction to the one number in its cell."""
    arrows = desk.by_place("symbol", lambda mark: mark.shape in ("arrow", "edge-arrow"))
    texts = desk.by_place("text", lambda mark: mark.at in arrows)
    used, pointing = [], []
    for at, (arrow, *more_arrows) in arrows.items():
        number, *more_numbers = texts.get(at) or [Mark(kind="text", at=at, text="?")]
        clue = number.but(direction=arrow.direction, slot=None)
        if not (more_arrows or more_numbers or number.direction) and desk.accepts(clue):
            used += [arrow, number]
            pointing.append(clue)
    desk.remove(used)
    desk.add(pointing)


def _lift_rings(desk: Desk) -> None:
    rings = [
        mark
        for mark in desk.of_kind("symbol")
        if mark.shape == "circle" and not (mark.style or mark.direction)
    ]
    if len({ring.color for ring in rings}) > 1:  # two kinds of ring say something
        return
    numbered = desk.places("text")
    unknowns = [Mark(kind="text", at=ring.at, text="?") for ring in rings if ring.at not in numbered]
    # A black disc with no number is more likely a shaded cell, unless the numbers sit on discs too.
    if rings and (rings[0].color == "white" or len(unknowns) < len(rings)):
        desk.add(filter(desk.accepts, unknowns))
    lifted = [ring for ring in rings if ring.at in desk.places("text")]
    desk.remove(lifted)
    desk.ignored += lifted


def _join_axes(desk: Desk) -> None:
    circled = {mark.at for mark in desk.of_kind("symbol") if mark.shape == "circle" and not mark.direction}
    axes = {mark.at: mark for mark in desk.of_kind("symbol") if mark.shape == "stroke" and mark.at in circled}
    desk.remove(axes.values())
    for circle in desk.take("symbol", lambda mark: mark.shape == "circle"):
        direction = axes.get(circle.at, circle).direction
        desk.add([circle.but(direction=_AXES.get(direction or "", direction))])


def translate(desk: Desk) -> None:
    own = desk.form.symbols
    if not own:
        return
    if "ship-middle" in own:  # it can fill its cell
        filled = desk.take("shade", lambda m: m.color == "black" and m.at in desk.grid)
        parts = [m for m in filled if m.at not in desk.places("symbol")]
        desk.add(Mark(kind="symbol", at=mark.at, shape="ship-middle") for mark in parts)
    if "wave" in own:
        ripples = desk.take("text", lambda mark: mark.text in ("~", "≈") and mark.at in desk.grid)
        desk.add(Mark(kind="symbol", at=mark.at, shape="wave") for mark in ripples)
    # A repeated picture of a publisher's own is the one symbol that the grid otherwise lacks.
    drawn = {(_stood_for(mark, desk) or mark).shape for mark in desk.of_kind("symbol")}
    lacking = [shape for shape, clue in own.items() if shape not in drawn and not clue.colors]
    if len(lacking) == 1 and lacking[0] != "circle":
        desk.change(
            "symbol",
            lambda m: m.shape == "picture" and desk.accepts(m.but(shape=lacking[0])),
            shape=lacking[0],
        )
    for mark in desk.take("symbol", lambda mark: mark.shape not in own):
        desk.add([_stood_for(mark, desk) or mark])
    for shape, clue in own.items():
        _recolor(desk, shape, clue.colors)


def _stood_for(mark: Mark, desk: Desk) -> Mark | None:
    for shape, colors, meant in _STAND_INS:
        if mark.shape == shape and meant in desk.form.symbols and (not colors or mark.color in colors):
            direction = mark.direction if mark.direction in STRAIGHT else None
            color = _OWN_COLORS.get(shape, mark.color) if desk.form.symbols[meant].colors else None
            symbol = mark.but(shape=meant, color=color, direction=direction)
            if desk.accepts(symbol):
                return symbol
    return None


def _recolor(desk: Desk, shape: str, colors: tuple[str, ...]) -> None:
    """A colour may be replaced as long as no difference between two symbols is lost."""
    if not colors:
        return
    drawn = {mark.color for mark in desk.of_kind("symbol") if mark.shape == shape}
    if len(colors) == len(drawn) == 1:
        desk.change("symbol", lambda mark: mark.shape == shape and mark.color != colors[0], color=colors[0])
    elif "gray" in drawn and "gray" not in colors and "black" in colors and "black" not in drawn:
        desk.change("symbol", lambda mark: mark.shape == shape and mark.color == "gray", color="black")
