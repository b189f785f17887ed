"""From the glyphs of each place in the playing area to its marks."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import numpy as np

from ingest.geometry import Point
from ingest.model.board import Mark
from ingest.model.drawing import Unsure
from ingest.vision.reader.figures import filling_of
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import FlatGrid
from ingest.vision.reader.inks import ink_hue
from ingest.vision.reader.pieces import UNREADABLE, Piece, bounds
from ingest.vision.reader.spelling import (
    Alphabet,
    add_symbol,
    add_text,
    is_text,
    pointing,
    symbol_of,
    words,
)
from ingest.vision.reader.tones import Tones

_CHEVRONS = {"<": "left", ">": "right", "^": "up", "v": "down"}
_SMALLEST_TEXT = 8  # pixels of the flat grid


@dataclass(frozen=True)
class PlaceReader:
    """Turns the glyphs of one cell, edge, vertex or circle into marks."""

    flat: FlatGrid
    tones: Tones
    alphabet: Alphabet
    found: Findings
    halved: Collection[Point] = ()  # cells with a diagonal that falls to the right
    quartered: Collection[Point] = ()  # and with both diagonals
    signs: Mapping[str, Mark] = field(default_factory=dict)  # the characters that stand for symbols here

    def read(self, at: Point, glyphs: list[Piece]) -> None:
        flat, found = self.flat, self.found
        smallest = min(_SMALLEST_TEXT, 0.13 * flat.size)
        specks = [glyph for glyph in glyphs if not glyph.guesses or _is_dot(flat, glyph, at)]
        glyphs = [glyph for glyph in glyphs if glyph not in specks]
        labels = {glyph: self.alphabet.label(glyph) for glyph in glyphs}
        letters = [glyph for glyph in glyphs if is_text(labels[glyph])]
        spacing = 0.3 if at[0] % 1 and len({glyph.top // flat.px(0.15) for glyph in letters}) > 2 else 0.55
        texts = [word for word in words(letters, spacing) if self._is_text(word, at, smallest)]
        others = [glyph for glyph in glyphs if not any(glyph in word for word in texts)]
        specks += [glyph for glyph in others if glyph.extent < smallest]
        others = [glyph for glyph in others if glyph not in specks]
        self._read_specks(at, specks, texts, alone=not texts and not others)
        direction, trust = None, 1.0
        if (
            len(texts) == len(others) == 1
            and pointing(labels[others[0]])
            and not _encloses(others[0], texts[0])
        ):
            arrow = others.pop()
            direction = pointing(labels[arrow])
            trust = sum(guess.probability for guess in arrow.guesses if pointing(guess.label) == direction)
        for word in texts:
            if len(word) == 1 and (sign := self._sign(word[0], at)):
                # The rest of its chance goes to damaged digits.
                is_sure = sign.text == "|" or (sign.shape == "stroke" and word[0].clarity > 0.5)
                add_symbol(word[0], self.alphabet, found, sign.but(at=at), is_sure)
            else:
                template = Mark(kind="text", at=at, direction=direction, color=self._color(word))
                whole = 0.25 if self._runs_into_line(word, at) else 1
                add_text(word, self.alphabet, found, self._placed(template, word, texts), trust * whole)
        for glyph in others:
            if labels[glyph] in UNREADABLE or is_text(labels[glyph]):
                found.unknown(at)
                if len(glyphs) == 1 and (digits := _faint_hopes(glyph, at)):
                    found.unsure.append(Unsure(at, Mark(kind="unknown", at=at), 0, digits))
            else:
                add_symbol(glyph, self.alphabet, found, self._symbol(glyph, at))

    def _is_text(self, word: list[Piece], at: Point, smallest: float) -> bool:
        is_dash = len(word) == 1 and word[0].label == "-" and _is_centred(self.flat, word[0], at, 0.15)
        return max(glyph.width if is_dash else glyph.height for glyph in word) >= smallest

    def _runs_into_line(self, word: list[Piece], at: Point) -> bool:
        """Half the × of a long corner clue such as 210× is left as a >."""
        if at[0] % 1 or at[1] % 1 or len(word) < 3:
            return False
        before, last = map(self.alphabet.label, word[-2:])
        if not before.isdigit() or last in "0123456789×":
            return False
        return word[-1].right > self.flat.pixel(at)[1] + 0.44 * self.flat.size

    def _read_specks(self, at: Point, specks: list[Piece], texts: list[list[Piece]], alone: bool) -> None:
        if any(_could_be_sign(speck, word[-1]) for speck in specks for word in texts):
            self.found.unknown(at)
        dots = [speck for speck in specks if _is_centred(self.flat, speck, at) and _is_solid(speck)]
        dots = [dot for dot in dots if not (dot.label.isdigit() and dot.height > 1.3 * dot.width)]
        alone &= not any(mark.at == at and mark.kind == "symbol" for mark in self.found.marks if dots)
        if alone and self.tones.clean and len(dots) == 1 and min(dots[0].ink.shape) > 0.04 * self.flat.size:
            self.found.add(Mark(kind="symbol", at=at, shape="dot"))
        # Any other crumbs may be all that is left of a clue.
        crumbs = [speck for speck in specks if speck.guesses and speck not in dots]
        if any(crumb.label.isdigit() and crumb.clarity > 0.5 for crumb in crumbs) or (crumbs and alone):
            self.found.unsure.append(Unsure(at, None, 0.7))

    def _sign(self, glyph: Piece, at: Point) -> Mark | None:
        label = self.alphabet.label(glyph)
        if label in "/\\" and min(glyph.width, glyph.height) > 0.4 * self.flat.size:
            return Mark(kind="symbol", shape="stroke", direction="up-right" if label == "/" else "up-left")
        return self.signs.get(label)

    def _placed(self, mark: Mark, word: list[Piece], texts: list[list[Piece]]) -> Mark:
        """With what its place in the cell says."""
        left, top, right, bottom = bounds(word)
        row, col = self.flat.point((top + bottom) / 2, (left + right) / 2)
        down, across, size = row - mark.spot[0], col - mark.spot[1], self.flat.size
        if mark.at in self.quartered and max(abs(down), abs(across)) > 0.12:
            upright, level = "top" if down < 0 else "bottom", "left" if across < 0 else "right"
            return mark.but(slot=upright if abs(down) > abs(across) else level)
        if mark.at in self.halved and abs(across - down) > 0.15:
            return mark.but(direction="right" if across > down else "down")
        # Tapa's numbers share a cell as equals, and their places say nothing.
        equals = [text for text in texts if max(glyph.height for glyph in text) < 1.5 * (bottom - top)]
        is_parted = any(glyph.label in "/\\" for text in texts for glyph in text if glyph.height > 0.4 * size)
        if (len(equals) == 1 or is_parted) and not mark.direction and bottom - top < 0.42 * size:
            return mark.but(slot=_slot(down, across, (right - left) / size))
        return mark

    def _color(self, word: list[Piece]) -> str | None:
        tallest = max(word, key=lambda glyph: glyph.height)
        return ink_hue(self.flat, tallest.window, tallest.ink) if self.tones.clean else None

    def _symbol(self, glyph: Piece, at: Point) -> Mark:
        mark = symbol_of(self.alphabet.label(glyph), at)
        if mark.shape in ("arrow", "triangle", "star", "square", "diamond", "circle"):
            return mark.but(color=filling_of(self.flat, self.tones, glyph))
        return mark


def signs_among(glyphs: Mapping[Point, list[Piece]], alphabet: Alphabet) -> dict[str, Mark]:
    """A V and a cross are letters among letters, and on edges that have no other chevrons."""
    lone = {at: alphabet.label(group[0]) for at, group in glyphs.items() if len(group) == 1}
    on_edges = {label for at, label in lone.items() if at[0] % 1 != at[1] % 1}
    signs = {
        label: Mark(kind="symbol", shape="inequality", direction=way) for label, way in _CHEVRONS.items()
    }
    signs["×"] = Mark(kind="symbol", shape="cross")
    ones = [glyphs[at][0] for at, label in lone.items() if label in ("1", "I")]
    are_bars = all(one.height > 6 * one.width or one.ink.mean() > 0.55 for one in ones)
    if {"+", "-"} & {*lone.values()} and {*lone.values()} <= {*"+-1I?"} and are_bars:  # as in Tatamibari
        signs |= dict.fromkeys("1I", Mark(kind="text", text="|"))
    if alphabet.x_height:
        del signs["v"]
        return signs
    if not {"<", ">", "^"}.isdisjoint(lone.values()):
        return signs | ({"V": signs["v"]} if "V" in on_edges else {})
    if any(label in ("v", "V") and at[1] % 1 for at, label in lone.items()) or {"X", "V"} & on_edges:
        return {}
    return signs


def _faint_hopes(glyph: Piece, at: Point) -> tuple[Mark, ...]:
    """The digits that a spoilt glyph most resembles."""
    likely = [guess.label for guess in glyph.guesses if guess.label.isdigit() and guess.probability > 0.001]
    return tuple(Mark(kind="text", at=at, text=digit) for digit in likely)


def _is_dot(flat: FlatGrid, glyph: Piece, at: Point) -> bool:
    """The classifier knows nothing of size, and takes so few pixels for a sun."""
    is_small = glyph.extent < 0.19 * flat.size and abs(glyph.width - glyph.height) <= 1
    return is_small and _is_centred(flat, glyph, at) and _is_solid(glyph)


def _is_solid(piece: Piece) -> bool:
    return bool(np.mean(piece.ink > 0.4 * piece.ink.max()) > 0.65)


def _is_centred(flat: FlatGrid, speck: Piece, at: Point, slack: float = 0.07) -> bool:
    y, x = flat.pixel(at)
    return max(abs(speck.y - y), abs(speck.x - x)) < slack * flat.size


def _could_be_sign(speck: Piece, last: Piece) -> bool:
    """Beside a small number, a speck may be all that shows of its operator."""
    beside = last.top < speck.y < last.bottom and 0 <= speck.left - last.right < 0.6 * last.height
    return beside and speck.extent > 0.25 * last.height


def _encloses(outline: Piece, word: list[Piece]) -> bool:
    return bounds([outline, *word]) == bounds([outline])


def _slot(down: float, across: float, width: float) -> str | None:
    if abs(down) < 0.12:
        return None if abs(across) < 0.24 else "left" if across < 0 else "right"
    side = "left" if across < -0.08 or width > 0.55 else "right" if across > 0.08 else ""
    return "-".join(filter(None, ["top" if down < 0 else "bottom", side]))
