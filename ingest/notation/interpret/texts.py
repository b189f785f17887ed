"""Numbers and letters, brought to the spelling that the form asks for."""

import unicodedata
from collections import defaultdict

from ingest.geometry import Point
from ingest.model.board import Mark
from ingest.model.document import Doubt
from ingest.notation.interpret.working import WorkingBoard

_SIGNS = str.maketrans("×✕✖−–—‐÷∕", "xxx----//")
_OPERATORS = str.maketrans("X*·:", "xxx/", " ")
# Only characters that print alike: any other misfit stays, and is doubted.
_AS_DIGITS = str.maketrans("OoIl", "0011")
_AS_LETTERS = str.maketrans("01l", "OII")
_AS_SIGNS = str.maketrans("1Il", "|||")
_TWINS = set("0O1I")
_SUM_DIRECTIONS = {"top-right": "right", "right": "right", "bottom-left": "down", "bottom": "down"}
_SIDE_DIRECTIONS = {"top": "up", "bottom": "down", "left": "left", "right": "right"}
_SLOT_ORDER = ("top-left", "top", "top-right", "left", None, "right", "bottom-left", "bottom", "bottom-right")


def tidy(working: WorkingBoard) -> None:
    working.ignore("text", lambda mark: mark.color == "white")  # on white paper
    wide = working.take("text", lambda mark: not (mark.text or "").isascii())
    working.add(m.but(text=unicodedata.normalize("NFKC", m.text or "").translate(_SIGNS)) for m in wide)
    working.change("text", lambda mark: mark.direction and not mark.text, text="?")


def join_and_split(working: WorkingBoard) -> None:
    """Give each clue one mark, without a slot that is only a matter of looks."""
    form = working.form
    if "triangle" in form.symbols:  # a number in a triangle keeps to its corner
        corners = {mark.at for mark in working.of_kind("symbol") if "-" in (mark.direction or "")}
        working.change("text", lambda mark: mark.slot and mark.at in corners, slot=None)
    if form.has_split_blocks or form.has_compasses:
        ways = _SUM_DIRECTIONS if form.has_split_blocks else _SIDE_DIRECTIONS
        sums = working.take("text", lambda mark: mark.slot in ways and not mark.direction)
        working.add(mark.but(slot=None, direction=ways[mark.slot or ""]) for mark in sums)
        working.change("text", lambda mark: mark.slot and mark.direction, slot=None)
    elif any(any(clue.slots) for clue in form.texts):
        _fit_slots(working)
        _split_runs(working)
    elif any(clue.each > 1 for clue in form.texts):
        working.change("text", lambda mark: mark.slot, slot=None)
        _split_runs(working)
    elif any(clue.of_region for clue in form.texts):
        _join_corners(working)
    elif not form.borders and len({mark.slot for mark in working.of_kind("text")}) == 1:
        # Among regions a corner number would speak of its region.
        working.change("text", lambda mark: mark.slot, slot=None)
    working.change("text", lambda mark: mark.style == "caption" and working.accepts(mark), style=None)
    _drop_colors(working)


def _fit_slots(working: WorkingBoard) -> None:
    """Which corner small text is in says nothing, as long as all of it is in the same one."""
    slots = {clue.slots[0] for clue in working.form.texts if None not in clue.slots}
    drawn = {mark.slot for mark in working.of_kind("text") if mark.at in working.topology}
    if len(slots) == 1 and (drawn == {None} or len(drawn - {None}) == 1):
        slot, small = slots.pop(), max(drawn, key=bool)
        working.change(
            "text",
            lambda m: m.slot == small and not working.accepts(m) and m.at in working.topology,
            slot=slot,
        )


def _split_runs(working: WorkingBoard) -> None:
    most = max(clue.each for clue in working.form.texts)
    for run in working.take("text", lambda mark: len(mark.text or "") > 1 and not working.accepts(mark)):
        characters = [c for c in (run.text or "").translate(_AS_DIGITS) if c not in " ,"]
        parts = [run.but(text=character) for character in characters] if len(characters) <= most else []
        working.add(parts if parts and all(map(working.accepts, parts)) else [run])


def _join_corners(working: WorkingBoard) -> None:
    """A cage's operator may be set apart from its number."""
    cells: dict[Point, list[Mark]] = defaultdict(list)
    for mark in working.take("text", lambda mark: mark.slot in _SLOT_ORDER and not mark.direction):
        cells[mark.spot].append(mark)
    for parts in cells.values():
        parts.sort(key=lambda mark: _SLOT_ORDER.index(mark.slot))
        if len(parts) == 1 and working.accepts(parts[0]):
            working.add(parts)
            continue
        texts = [(mark.text or "").translate(_OPERATORS) for mark in parts]
        joined = parts[0].but(text="".join(sorted(texts, key=lambda text: not text[:1].isalnum())), slot=None)
        one_number = sum(any(map(str.isdecimal, text)) for text in texts) <= 1
        working.add([joined] if one_number and _respelt(joined, working) else parts)


def _drop_colors(working: WorkingBoard) -> None:
    if any(clue.colors for clue in working.form.texts):
        return
    colors = {mark.color for mark in working.of_kind("text")}
    if len(colors) > 1:
        at = next(mark.spot for mark in working.of_kind("text") if mark.color)
        message = "The clues are in several colours, which may mean something."
        working.doubts.append(Doubt(code="coloured-clues", message=message, at=at))
    working.change("text", lambda mark: mark.color, color=None)


def settle_twins(working: WorkingBoard) -> None:
    """O and 0, I and 1 print alike. The form says which is meant, or else the other clues do."""
    misfits = working.take(
        "text", lambda mark: not (mark.text or "").isdecimal() or not working.accepts(mark)
    )
    working.add([_respelt(mark, working) or mark for mark in misfits])
    words = {mark.text for mark in working.of_kind("text") if mark.text and mark.text.isalnum()}
    are_numbers = {word.isdecimal() for word in words - _TWINS}
    if misfits and len(are_numbers) == 1:
        table = _AS_DIGITS if are_numbers.pop() else _AS_LETTERS
        for mark in working.take("text", lambda mark: mark.text in _TWINS):
            twin = mark.but(text=(mark.text or "").translate(table))
            working.add([twin if working.accepts(twin) else mark])


def _respelt(mark: Mark, working: WorkingBoard) -> Mark | None:
    """The first spelling of this text that the form accepts."""
    if working.accepts(mark):
        return mark
    text = mark.text or ""
    alike = (text.translate(table) for table in (_AS_DIGITS, _AS_LETTERS, _AS_SIGNS))
    spellings = dict.fromkeys((*alike, text.upper()))
    return next(filter(working.accepts, (mark.but(text=other) for other in spellings if other != text)), None)
