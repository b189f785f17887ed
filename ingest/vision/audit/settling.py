"""What the second reader and a grid's own digits make of the reader's doubts."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from statistics import median_high

from ingest.geometry import Point, touching
from ingest.model.board import Mark
from ingest.model.drawing import Drawing, Unsure
from ingest.pages.page import Pixels
from ingest.vision.audit.aspects import ASPECTS, DIGITS, Classes, classes_of, crossed_places, index_of
from ingest.vision.audit.copies import Copies
from ingest.vision.audit.network import Odds

_SURE = 0.95  # the two readers together
_LEAST_CONFIDENCE = 0.3  # below this the reader saw damage, of which the second knows little
_LEGIBLE = 0.7  # to the second reader alone
_OF_INK = ("text", "tens", "count", "shape", "direction", "border", "stroke", "cage")

# Correlations with a clear digit:
_SAME, _SAME_IF_DAMAGED = 0.94, 0.96
_LEAD = 0.02  # over any other digit
_SIMILAR, _UNLIKE = 0.88, 0.7
_GRAIN = 0.09  # below the grid's usual one, where grain lowers them all
_PALLOR = 0.15  # what a digit with no ink at all would lose
# Of the ink of the digits near by:
_FAINT, _PALE, _HEAVY = 0.3, 0.6, 1.6


class Settling:
    def __init__(self, picture: Pixels, odds: Odds, drawing: Drawing, is_worn: bool) -> None:
        """A photo or a grainy scan `is_worn`: it has dirt, and its blur evens out the copies of a digit."""
        self._picture, self._odds, self._drawing, self._is_worn = picture, odds, drawing, is_worn
        self._unsure = {reading.at: reading for reading in drawing.unsure}

    def settled(self) -> Drawing:
        """The drawing, sure of whatever the witnesses agree on."""
        drawing = self._drawing
        unsure = [reading for reading in dict.fromkeys(drawing.unsure) if not self._both_read(reading)]
        marks = list(drawing.board.marks)
        for at, held in self._simple_cells.items():
            is_open = any(reading.at == at for reading in unsure) or (held and held.kind == "unknown")
            if (is_open or (self._is_worn and not held)) and (
                reading := self._reread(at, held, bool(is_open))
            ):
                marks = [*(mark for mark in marks if mark is not held), *filter(None, [reading.mark])]
                unsure = [other for other in unsure if other.at != at] + [reading] * (reading.confidence < 1)
        if marks == list(drawing.board.marks):
            return replace(drawing, unsure=tuple(unsure))
        return replace(drawing, board=drawing.board.but(marks=marks), unsure=tuple(unsure))

    def odd_digits(self) -> Iterator[Point]:
        """Those that are unlike every other copy, or much paler than the print: pencil, most likely."""
        if not self._is_worn or len(self._clear) < 4:
            return
        every = {at: self._copies.likeness(at, only=digit) for at, digit in self._clear.items()}
        scores = [likeness.best[1] for likeness in every.values() if likeness.by_digit]
        least = min(_SIMILAR, (median_high(scores) if len(scores) > 9 else 1) - _GRAIN)
        for at, likeness in every.items():
            score = likeness.by_digit.get(self._clear[at], 1) - _PALLOR * max(1 - likeness.strength, 0)
            if score < least or likeness.strength < _PALE:
                yield at

    def has_twin(self, at: Point) -> bool:
        digit = self._clear.get(at) if self._is_worn else None
        return bool(digit and self._copies.likeness(at, only=digit).by_digit.get(digit, 0) > _SAME_IF_DAMAGED)

    def _both_read(self, reading: Unsure) -> bool:
        index, shape = index_of(reading.at), self._odds["text"].shape
        is_covered = all(0 < n < size - 1 for n, size in zip(index, shape, strict=False))
        is_known = reading.mark is None or reading.mark.kind in ("text", "border")
        if not (is_known and is_covered and reading.confidence >= _LEAST_CONFIDENCE):
            return False
        classes = {aspect: int(self._classes[aspect][index]) for aspect in _OF_INK}
        if ASPECTS["text"][classes["text"]] in ("other", "several"):  # which it can't spell
            return False
        first = reading.confidence
        second = min(float(self._odds[aspect][index][n]) for aspect, n in classes.items() if n >= 0)
        return second > 0.5 and first * second > _SURE * (first * second + (1 - first) * (1 - second))

    def _reread(self, at: Point, held: Mark | None, is_open: bool) -> Unsure | None:
        """With a confidence of 1 if it is sure, and None to leave the cell as it is."""
        odds = {aspect: self._odds[aspect][index_of(at)] for aspect in ("text", "shape", "stroke")}
        is_blank = min(some[0] for some in odds.values()) > 0.97
        is_faint = self._copies.strength(at) < _FAINT / (2 if held and held.text else 1)
        seen, chance = str(odds["text"][DIGITS].argmax()), float(odds["text"][DIGITS].max())
        if not is_open and is_faint and chance < _LEGIBLE:
            return None
        likeness = self._copies.likeness(at)
        digit, score = likeness.best
        if (
            self._is_worn and is_faint and score < _UNLIKE and chance < _LEGIBLE
        ):  # dirt, or the edge of a shadow
            is_trace = held is None and likeness.strength < _FAINT / 2 and odds["shape"][0] > 0.5
            return Unsure(at, None, 1) if is_blank or is_trace else None
        mark = Mark(kind="text", at=at, text=digit)
        is_read = held is not None and held.text == digit
        is_intact = is_read and is_open and self._unsure[at].confidence >= _LEAST_CONFIDENCE
        is_intact |= is_read and chance > _SURE and likeness.lead(digit) > 3 * _LEAD
        if (
            (is_read or held is None or held.kind == "unknown")
            and seen == digit
            and chance > (0.5 if is_intact else 0.8)
            and score > (_SAME if is_intact else _SAME_IF_DAMAGED)
            and likeness.lead(digit) > _LEAD
            and _PALE < likeness.strength < _HEAVY
        ):
            return Unsure(at, held if is_read else mark, 1)
        if self.is_ninth_digit(at):
            return Unsure(at, held, 1)
        # A trace that either can read becomes that digit, and stays unsure.
        if held is None and score > _SIMILAR and likeness.lead(digit) > 2 * _LEAD:
            return Unsure(at, mark, 0.7, (None,))
        if held is None and chance > _LEGIBLE:
            return Unsure(at, mark.but(text=seen), chance, (None,))
        return None

    def is_ninth_digit(self, at: Point) -> bool:
        """A typeface may have one digit that neither network knows well, such as an open 4.

        Its copies match each other better than any of the eight that were read clearly.
        """
        held = self._simple_cells.get(at)
        if not held or {held.text} != set("123456789").difference(self._clear.values()):
            return False
        namesakes = [cell for cell, mark in self._simple_cells.items() if mark and mark.text == held.text]
        score = max((self._copies.correlation(at, cell) for cell in namesakes if cell != at), default=0)
        is_likely = any(self._unsure[cell].confidence > 0.4 for cell in self._unsure.keys() & namesakes)
        is_contested = self._odds["text"][index_of(at)][DIGITS].max() > _LEGIBLE
        return (
            is_likely and not is_contested and score > max(_SAME, self._copies.likeness(at).best[1] + _LEAD)
        )

    @cached_property
    def _classes(self) -> Classes:
        board = self._drawing.board
        return classes_of(board.but(marks=(*board.marks, *board.ignored)))

    @cached_property
    def _simple_cells(self) -> dict[Point, Mark | None]:
        """Those with one glyph at most, in the middle and on paper, and what each holds."""
        board = self._drawing.board
        if not (self._is_worn or self._unsure or board.of_kind("unknown")):
            return {}
        cells: dict[Point, Mark | None] = dict.fromkeys(board.geometry().cells)
        for mark in (*board.marks, *board.ignored):
            is_glyph = mark.kind in ("text", "unknown") or (mark.kind == "symbol" and mark.at in self._unsure)
            if is_glyph and not mark.slot and cells.get(mark.spot, mark) is None:
                cells[mark.spot] = mark
            elif mark.kind != "border":
                places = crossed_places(mark) if mark.points else mark.cells or [mark.spot]
                for cell in {cell for at in places for cell in touching(at)} & cells.keys():
                    del cells[cell]
        return cells

    @cached_property
    def _clear(self) -> dict[Point, str]:
        """The digits of which the reader is sure, or which both readers take for the likeliest."""
        digits = {
            at: mark.text
            for at, mark in self._simple_cells.items()
            if mark and mark.text and mark.text in ASPECTS["text"][DIGITS] and not mark.direction
        }
        return {
            at: digit
            for at, digit in digits.items()
            if at not in self._unsure
            or min(self._unsure[at].confidence, self._odds["text"][index_of(at)][DIGITS][int(digit)]) > 0.7
        }

    @cached_property
    def _copies(self) -> Copies:
        return Copies(self._picture, self._clear)
