"""Shapes and characters that are drawn in place of the form's own."""

from ingest.geometry import STRAIGHT, between, cell_at, step
from ingest.model.board import Mark
from ingest.model.ink import inks
from ingest.notation.forms import Symbols
from ingest.notation.interpret.working import WorkingBoard

# A shape as it may be drawn, its colours (none: any), and what it stands for in a form that has that.
_SHAPES = (
    ("circle", ("black", "gray"), "ship-single"),
    ("square", ("black", "gray"), "ship-middle"),
    ("circle", (), "sun"),
    ("sun", (), "circle"),
    ("dot", (), "circle"),
    ("circle", ("black",), "dot"),
    ("triangle", (), "arrow"),
    ("arrow", (), "triangle"),
    ("triangle", (), "pencil-tip"),
    ("inequality", (), "pencil-tip"),
    ("cross", (), "wave"),
    ("times", (), "cross"),
    ("plus", (), "cross"),
    ("firefly", (), "circle"),
    ("stroke", (), "bar"),
    ("stroke", (), "diagonal"),
    ("inequality", (), "chevron"),
    ("chevron", (), "inequality"),
)
# Penpa's ornaments, by name and number.
_ORNAMENTS = {
    ("angleloop", "1"): ":triangle",
    ("angleloop", "2"): ":square",
    ("angleloop", "3"): ":pentagon",
    ("sudokuetc", "1"): ":battenburg",
    **{("slovak", str(count)): ",".join([":dot"] * count) for count in range(1, 5)},
}
_OWN_COLORS = {"sun": "white", "dot": "black", "firefly": "white"}
# Characters, and the symbols that they look like. The first symbol that the form has is meant.
_LOOK_ALIKES = {
    "+": ":plus :cross", "-": ":minus :stroke> :bar>", "|": ":stroke^ :bar^", "∞": ":infinity",
    "*": ":asterisk", "X": ":cross", "x": ":cross :times", "O": "o", "0": "o", "o": "o",
    "<": ":inequality< :chevron<", ">": ":inequality> :chevron>", "^": ":inequality^ :chevron^",
    "v": ":inequalityv :chevronv", "V": ":inequalityv :chevronv",
    "←": ":arrow<", "→": ":arrow>", "↑": ":arrow^", "↓": ":arrowv",
    "↖": ":arrow/up-left", "↗": ":arrow/up-right", "↙": ":arrow/down-left", "↘": ":arrow/down-right",
    "🐑": ":sheep", "S": ":sheep", "🐺": ":wolf", "W": ":wolf", "🐟": ":fish", "★": ":star",
}  # fmt: skip
_SIGNS = {
    inks(token)[0][2:5:2]: sign
    for sign in "+-|∞*"
    for token in _LOOK_ALIKES[sign].split()
    if token != ":cross"
}


def translate(working: WorkingBoard) -> None:
    own = working.form.symbols
    for mark in working.take("symbol", lambda mark: (mark.shape, mark.style) in _ORNAMENTS):
        meant = [ink.at(mark.spot) for ink in inks(_ORNAMENTS[mark.shape or "", mark.style or ""])]
        working.add(meant if all(map(working.accepts, meant)) else [mark])
    for mark in working.take("symbol", lambda mark: mark.shape not in own and _as_sign(mark, working)):
        working.add(filter(None, [_as_sign(mark, working)]))
    if not own:
        return
    if "ship-middle" in own:  # it can fill its cell
        filled = working.take("shade", lambda m: m.color == "black" and m.at in working.topology)
        parts = [m for m in filled if m.at not in working.places("symbol")]
        working.add(Mark(kind="symbol", at=mark.at, shape="ship-middle") for mark in parts)
    if "wave" in own:
        ripples = working.take("text", lambda mark: mark.text in ("~", "≈") and mark.at in working.topology)
        working.add(Mark(kind="symbol", at=mark.at, shape="wave") for mark in ripples)
    for mark in working.take("text", lambda mark: mark.text in _LOOK_ALIKES and not working.accepts(mark)):
        working.add([_as_symbol(mark, working) or mark])
    _name_pictures(working)
    for mark in working.take("symbol", lambda mark: mark.shape not in own):
        working.add([_stood_for(mark, working) or mark])
    if "pencil-tip" in own:  # its base lies on a side of its cell
        tips = [m for m in working.of_kind("symbol") if m.shape == "pencil-tip" and m.direction]
        bases = {between(m.spot, step(cell_at(m.spot), m.direction or "", -1)) for m in tips}
        working.take("border", lambda mark: mark.at in bases)
    for shape, clue in own.items():
        _recolor(working, shape, clue.colors)
        _drop_idle_direction(working, shape, clue)


def _as_sign(symbol: Mark, working: WorkingBoard) -> Mark | None:
    sign = _SIGNS.get((symbol.shape or "", symbol.direction or ""))
    if symbol.shape in ("cross", "times") and symbol.at not in working.topology:  # in a cell, x is a letter
        sign = "x"
    return text if sign and working.accepts(text := Mark(kind="text", at=symbol.at, text=sign)) else None


def _as_symbol(text: Mark, working: WorkingBoard) -> Mark | None:
    # In a form with numbers or letters, a misfit among them is more likely one of those.
    is_word = (text.text or "").isalnum() and any(working.accepts(text.but(text=word)) for word in "1A")
    if text.direction or text.slot or (is_word and text.text not in ("X", "x", "S", "W")):
        return None
    symbols = (inks(token)[0].at(text.spot) for token in _LOOK_ALIKES[text.text or ""].split())
    return next(filter(working.accepts, symbols), None)


def _name_pictures(working: WorkingBoard) -> None:
    """A repeated picture of a publisher's own is the one symbol that the grid otherwise lacks."""
    drawn = {(_stood_for(mark, working) or mark).shape for mark in working.of_kind("symbol")}
    lacking = [
        shape for shape, clue in working.form.symbols.items() if shape not in drawn and not clue.colors
    ]
    if len(lacking) == 1 and lacking[0] != "circle":
        working.change(
            "symbol",
            lambda m: m.shape == "picture" and working.accepts(m.but(shape=lacking[0])),
            shape=lacking[0],
        )


def _stood_for(mark: Mark, working: WorkingBoard) -> Mark | None:
    for shape, colors, meant in _SHAPES:
        if mark.shape == shape and meant in working.form.symbols and (not colors or mark.color in colors):
            color = _OWN_COLORS.get(shape, mark.color) if working.form.symbols[meant].colors else None
            for direction in (mark.direction, mark.direction if mark.direction in STRAIGHT else None):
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
        working.change("symbol", lambda m: m.shape == shape and m.color != colors[0], color=colors[0])
    elif "gray" in drawn and "gray" not in colors and "black" in colors and "black" not in drawn:
        working.change("symbol", lambda mark: mark.shape == shape and mark.color == "gray", color="black")


def _drop_idle_direction(working: WorkingBoard, shape: str, clue: Symbols) -> None:
    """A plain triangle stands on its base, unless all stand on their tips."""
    if shape == "triangle" and "up" not in clue.directions:
        ways = {mark.direction for mark in working.of_kind("symbol") if mark.shape == shape}
        idle = "down" if ways == {"down"} and "down" not in clue.directions else "up"
        working.change("symbol", lambda mark: mark.shape == shape and mark.direction == idle, direction=None)
