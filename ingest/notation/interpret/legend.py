"""What is drawn beside the grid: a fleet, a bank of shapes, a count of stars, a range of digits."""

import re
from collections.abc import Iterator
from math import dist
from string import ascii_uppercase
from typing import Any

from ingest.geometry import Place
from ingest.model.board import Mark
from ingest.model.document import Doubt
from ingest.notation.interpret import banks
from ingest.notation.interpret.working import WorkingBoard

_COUNTS = {
    "stars": re.compile(r"(\d{1,2}) ?(?:[★☆⭐*]|stars?)|(?:[★☆⭐*]|stars?) ?[:=x] ?(\d{1,2})", re.IGNORECASE),
    "total": re.compile(r"(\d{1,4}) ?mines?|(?:mines?|total|n) ?[:=] ?(\d{1,4})", re.IGNORECASE),
}
_COUNTED_SHAPES = {"stars": ("star",), "total": ("mine", "circle")}
_RANGE = re.compile(r"(\d{1,4}|[A-Z]) ?(?:-|~|to|\.\.+) ?(\d{1,4}|[A-Z])")
_DOMINO = re.compile(r"(\d{1,2})\|(\d{1,2})")


def read(working: WorkingBoard) -> None:
    """Params that the drawing already holds are not replaced."""
    texts = [mark for mark in working.of_kind("text") if working.is_off_grid(mark)]
    symbols = [mark for mark in working.of_kind("symbol") if working.is_off_grid(mark)]
    findings = [*banks.find(working), *_counts(working, texts, symbols), *_captions(working, texts)]
    findings += _key_arrows(working, texts, symbols)
    working.remove(mark for _, _, marks in findings for mark in marks)
    for name, value, marks in findings:
        if name is None:
            working.ignored += marks
        elif working.params.setdefault(name, value) != value and isinstance(value, int | str):
            message = f"The words give params.{name} as {working.params[name]}, but the drawing as {value}."
            working.doubts.append(Doubt(code="params-differ", message=message, at=marks[0].spot))


def _key_arrows(working: WorkingBoard, texts: list[Mark], symbols: list[Mark]) -> Iterator[banks.Finding]:
    """A lettered arrow outside the grid marks a row for the answer key."""
    letters = {mark.at: mark for mark in texts if re.fullmatch("[A-Z]", mark.text or "")}
    for arrow in symbols:
        if arrow.shape == "arrow" and arrow.at in letters and working.grid.place(arrow.spot) is Place.OUTSIDE:
            yield None, None, [arrow, letters.pop(arrow.at)]


def _counts(working: WorkingBoard, texts: list[Mark], symbols: list[Mark]) -> Iterator[banks.Finding]:
    """A number beside a picture of what it counts, or that many pictures."""
    for name, shapes in _COUNTED_SHAPES.items():
        pictures = [mark for mark in symbols if mark.shape in shapes]
        if name not in working.form.params or not pictures:
            continue
        beside = [mark for mark in texts if dist(mark.spot, pictures[0].spot) <= 1.5]
        counts = [re.fullmatch(r"[x:= ]*([0-9]{1,4})[x ]*", mark.text or "") for mark in beside]
        if len(pictures) == len(counts) == 1 and counts[0]:
            yield name, int(counts[0][1]), [*pictures, *beside]
        elif name == "stars" and not beside:
            yield name, len(pictures), pictures


def _captions(working: WorkingBoard, texts: list[Mark]) -> Iterator[banks.Finding]:
    listed = [mark for mark in texts if _DOMINO.match(mark.text or "")]
    if listed and "dominoes" in working.form.params:
        pairs = [pair for mark in listed for pair in _DOMINO.findall(mark.text or "")]
        yield "dominoes", [[int(a), int(b)] for a, b in pairs], listed
    for mark in texts:
        if not working.accepts(mark) and (found := _caption((mark.text or "").strip("()[]{} "), working)):
            yield found[0], found[1], [mark]


def _caption(text: str, working: WorkingBoard) -> tuple[str | None, Any] | None:
    """The param that a caption gives; no name where it only repeats what the grid implies."""
    params, grid = working.form.params, working.grid
    for name, pattern in _COUNTS.items():
        if name in params and (found := pattern.fullmatch(text)):
            return name, int(found[1] or found[2])
    if "stars" in params and re.fullmatch("[★☆⭐]+", text):
        return "stars", len(text)
    items = _items(text)
    if "letters" in params and len(items) > 1 and all(len(item) == 1 and item.isupper() for item in items):
        return "letters", "".join(items)
    if items and items == [str(number) for number in range(1, len(items) + 1)] and len(items) > 1:
        if "max" in params:
            return "max", len(items)
        if len(items) == grid.rows == grid.cols or len(items) == len(grid.cells):
            return None, None
    return None


def _items(text: str) -> list[str]:
    """Of a range such as `A-C`, a list such as `1,2,3`, or a word."""
    found = _RANGE.fullmatch(text)
    if not found:
        return (
            re.split(r"[, ]+", text) if "," in text or " " in text else list(text) if text.isalpha() else []
        )
    first, last = found.groups()
    if first.isdecimal() and last.isdecimal():
        return [str(number) for number in range(int(first), int(last) + 1)]
    return [letter for letter in ascii_uppercase if first <= letter <= last] if first.isalpha() else []
