"""From lines of glyphs to text, with the brackets, commas and dashes that the classifier does not know."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

import numpy as np

from ingest.geometry import Box
from ingest.vision.beside.surroundings import CELL, Surroundings
from ingest.vision.glyphs import look
from ingest.vision.reader.pieces import Piece, bounds, read_glyphs
from ingest.vision.reader.spelling import Alphabet

_CLEAR = 0.7

Spelt = list[tuple[Piece, str]]


def read_lines(lines: list[list[Piece]], around: Surroundings) -> Iterator[tuple[str, Box]]:
    # Apart, so that no sign is taken for a broken-off part of its neighbour.
    read = read_glyphs([group for line in lines for group in _letters_and_signs(line, around)], CELL)
    for letters, signs in zip(read[::2], read[1::2], strict=True):
        for part in _parts(_spelt(sorted([*letters, *signs], key=lambda glyph: glyph.left))):
            yield _text(part), bounds([glyph for glyph, _ in part])


def line_height(line: list[Piece]) -> float:
    return max(glyph.height for glyph in line)


def _letters_and_signs(line: list[Piece], around: Surroundings) -> tuple[list[Piece], list[Piece]]:
    """Commas hang below the line, so they are fetched here."""
    left, top, right, bottom = bounds(line)
    height = line_height(line)
    letters = [glyph for glyph in line if glyph.height >= 0.5 * height]
    baseline = median(glyph.bottom for glyph in letters)
    small = (glyph for glyph in around.glyphs if glyph.extent > 0.1 * height and glyph.height < 0.5 * height)
    signs = [g for g in small if g in line or (left < g.x < right and top < g.y < bottom + height / 4)]
    parted = [_without_comma(glyph, baseline) if signs else _without_dash(glyph) for glyph in letters]
    return [parts[0] for parts in parted], signs + [sign for parts in parted for sign in parts[1:]]


def _without_dash(glyph: Piece) -> tuple[Piece, ...]:
    """In small print a range's dash may touch the glyph on either side."""
    inked = glyph.ink > 0.4
    beyond = inked[: round(0.35 * glyph.height)].any(axis=0) | inked[round(0.85 * glyph.height) :].any(axis=0)
    body = np.flatnonzero(beyond | (inked.mean(axis=0) > 0.25))
    if len(body) and glyph.width > glyph.height:
        start, end, least = int(body[0]), int(body[-1]) + 1, 0.3 * glyph.height
        if start > least:
            return _columns(glyph, start - 1, glyph.width), _columns(glyph, 0, start - 1)
        if glyph.width - end > least:
            return _columns(glyph, 0, end), _columns(glyph, end, glyph.width)
    return (glyph,)


def _columns(glyph: Piece, start: int, end: int) -> Piece:
    ink = glyph.ink[:, start:end]
    rows = np.flatnonzero(ink.max(axis=1) >= 0.5 * ink.max())
    return Piece(glyph.left + start, glyph.top + int(rows[0]), ink[rows[0] : rows[-1] + 1])


def _without_comma(glyph: Piece, baseline: float) -> tuple[Piece, ...]:
    """A comma may touch the foot of the letter before it."""
    height = round(baseline) - glyph.top
    tail = np.flatnonzero((glyph.ink[height + 1 :] > 0.4).any(axis=0))
    if not len(tail) or tail[0] < 0.7 * glyph.width or glyph.width < 0.7 * height:
        return (glyph,)
    cut, rise = int(tail[0]), round(0.85 * height)
    comma = Piece(glyph.left + cut, glyph.top + rise, glyph.ink[rise:, cut:])
    return Piece(glyph.left, glyph.top, glyph.ink[:height, :cut]), comma


def _spelt(line: list[Piece]) -> Spelt:
    tall = [glyph for glyph in line if glyph.height > 0.55 * line_height(line)]
    height, baseline = min(glyph.height for glyph in tall), min(glyph.bottom for glyph in tall)
    slim = [glyph for glyph in tall if glyph.width < 0.4 * glyph.height and _bracket(glyph)]
    brackets = [glyph for glyph in slim if glyph.height > (1.14 if glyph.clarity else 1.04) * height]
    alphabet = Alphabet.of(glyph for glyph in tall if glyph not in brackets)

    def character(glyph: Piece) -> str:
        label = alphabet.label(glyph)
        if glyph in brackets:
            return _bracket(glyph)
        if glyph not in tall and label not in ("×", "="):
            is_low = glyph.y > baseline - 0.22 * height
            return "," if is_low else "-" if glyph.width > glyph.height else "#"
        if label in ("star", "*"):
            return "★"
        return {"ring": "O" if len(tall) > 2 else "○", "disc": "●"}.get(
            label, label if len(label) == 1 and glyph.clarity > _CLEAR else "#"
        )

    return [(glyph, character(glyph)) for glyph in line]


def _bracket(glyph: Piece) -> str:
    """Both its tips lie to one side of its back."""
    tip = max(glyph.height // 8, 1)
    bands = glyph.ink[:tip], glyph.ink[3 * tip : -3 * tip or None], glyph.ink[-tip:]
    top, back, bottom = (band.sum(axis=0) @ np.arange(glyph.width) / max(band.sum(), 0.1) for band in bands)
    bow = 0.1 * glyph.width
    return "(" if min(top, bottom) > back + bow else ")" if max(top, bottom) < back - bow else ""


def _parts(line: Spelt) -> Iterator[Spelt]:
    """A wide space or a bracket parts a note from the clue or the word beside it."""
    height = line_height([glyph for glyph, _ in line])
    part = line[:1]
    for (before, last), (after, character) in pairwise(line):
        is_joined = last in ",-=" or character in "-="
        if last == ")" or character == "(" or (after.left - before.right > 0.95 * height and not is_joined):
            yield part
            part = []
        part.append((after, character))
    yield part


def _text(part: Spelt) -> str:
    """Letters may be widely spaced within a word, but letters a cell apart are outside clues."""
    glyphs = [glyph for glyph, _ in part]
    gaps = [after.left - before.right for before, after in pairwise(glyphs)]
    if (
        gaps
        and all(c.isalnum() for _, c in part)
        and all(b.x - a.x > 0.85 * CELL for a, b in pairwise(glyphs))
    ):
        return ""
    space = max(0.4 * line_height(glyphs), 1.8 * median(gaps) if len(gaps) > 1 else 0)
    text = "".join(
        " " * (width > space) + character for width, (_, character) in zip([0, *gaps], part, strict=True)
    )
    text = re.sub("--+", "-", text)  # a worn tilde
    # A 1 or a 0 in a number, whatever letters stand near.
    return re.sub(r"(?<=[=0-9])[IO]\b|\bI(?=[0-9]| ?- ?[0-9])", lambda twin: look(twin[0]), text)
