"""Numbers and letters, brought to the spelling that the form asks for."""

import unicodedata
from collections import defaultdict

from ingest.geometry import Point
from ingest.model.board import Mark
from ingest.model.document import Doubt
from ingest.notation.interpret.desk import Desk

_SIGNS = str.maketrans("×✕✖−–—‐÷∕", "xxx----//")
_OPERATORS = str.maketrans("X*·:", "xxx/", " ")
# Only characters that print alike: any other misfit stays, and is doubted.
_AS_DIGITS = str.maketrans("OoIl", "0011")
_AS_LETTERS = str.maketrans("01l", "OII")
_TWINS = set("0O1I")
_SUM_DIRECTIONS = {"top-right": "right", "right": "right", "bottom-left": "down", "bottom": "down"}
_SLOT_ORDER = ("top-left", "top", "top-right", "left", None, "right", "bottom-left", "bottom", "bottom-right")


def tidy(desk: Desk) -> None:
    desk.ignore("text", lambda mark: mark.color == "white")  # on white paper
    wide = desk.take("text", lambda mark: not (mark.text or "").isascii())
    desk.add(m.but(text=unicodedata.normalize("NFKC", m.text or "").translate(_SIGNS)) for m in wide)
    desk.change("text", lambda mark: mark.direction and not mark.text, text="?")


def join_and_split(desk: Desk) -> None:
    """Give each clue one mark, without a slot that is only a matter of looks."""
    form = desk.form
    if form.has_split_blocks:
        sums = desk.take("text", lambda mark: mark.slot in _SUM_DIRECTIONS and not mark.direction)
        desk.add(mark.but(slot=None, direction=_SUM_DIRECTIONS[mark.slot or ""]) for mark in sums)
        desk.change("text", lambda mark: mark.slot and mark.direction, slot=None)
    elif any(clue.each > 1 for clue in form.texts):
        desk.change("text", lambda mark: mark.slot, slot=None)
        _split_runs(desk)
    elif any(clue.of_region for clue in form.texts):
        _join_corners(desk)
    elif not form.borders and len({mark.slot for mark in desk.of_kind("text")}) == 1:
        # Among regions a corner number would speak of its region.
        desk.change("text", lambda mark: mark.slot, slot=None)
    desk.change("text", lambda mark: mark.style == "caption" and desk.accepts(mark), style=None)
    _drop_colors(desk)


def _split_runs(desk: Desk) -> None:
    most = max(clue.each for clue in desk.form.texts)
    for run in desk.take("text", lambda mark: len(mark.text or "") > 1 and not desk.accepts(mark)):
        characters = [c for c in (run.text or "").translate(_AS_DIGITS) if c not in " ,"]
        parts = [run.but(text=character) for character in characters] if len(characters) <= most else []
        desk.add(parts if parts and all(map(desk.accepts, parts)) else [run])


def _join_corners(desk: Desk) -> None:
    """A cage's operator may be set apart from its number."""
    cells: dict[Point, list[Mark]] = defaultdict(list)
    for mark in desk.take("text", lambda mark: mark.slot in _SLOT_ORDER and not mark.direction):
        cells[mark.spot].append(mark)
    for parts in cells.values():
        parts.sort(key=lambda mark: _SLOT_ORDER.index(mark.slot))
        if len(parts) == 1 and desk.accepts(parts[0]):
            desk.add(parts)
            continue
        texts = [(mark.text or "").translate(_OPERATORS) for mark in parts]
        joined = parts[0].but(text="".join(sorted(texts, key=lambda text: not text[:1].isalnum())), slot=None)
        one_number = sum(any(map(str.isdecimal, text)) for text in texts) <= 1
        desk.add([joined] if one_number and _respelt(joined, desk) else parts)


def _drop_colors(desk: Desk) -> None:
    colors = {mark.color for mark in desk.of_kind("text")}
    if len(colors) > 1:
        at = next(mark.spot for mark in desk.of_kind("text") if mark.color)
        message = "The clues are in several colours, which may mean something."
        desk.doubts.append(Doubt(code="coloured-clues", message=message, at=at))
    desk.change("text", lambda mark: mark.color, color=None)


def settle_twins(desk: Desk) -> None:
    """O and 0, I and 1 print alike. The form says which is meant, or else the other clues do."""
    misfits = desk.take("text", lambda mark: not (mark.text or "").isdecimal() or not desk.accepts(mark))
    desk.add([_respelt(mark, desk) or mark for mark in misfits])
    words = {mark.text for mark in desk.of_kind("text") if mark.text and mark.text.isalnum()}
    are_numbers = {word.isdecimal() for word in words - _TWINS}
    if misfits and len(are_numbers) == 1:
        table = _AS_DIGITS if are_numbers.pop() else _AS_LETTERS
        for mark in desk.take("text", lambda mark: mark.text in _TWINS):
            twin = mark.but(text=(mark.text or "").translate(table))
            desk.add([twin if desk.accepts(twin) else mark])


def _respelt(mark: Mark, desk: Desk) -> Mark | None:
    """The first spelling of this text that the form accepts."""
    if desk.accepts(mark):
        return mark
    text = mark.text or ""
    spellings = dict.fromkeys((text.translate(_AS_DIGITS), text.translate(_AS_LETTERS), text.upper()))
    return next(filter(desk.accepts, (mark.but(text=other) for other in spellings if other != text)), None)
