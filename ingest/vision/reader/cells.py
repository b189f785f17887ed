"""From the glyphs of each place in the playing area to its marks."""

from collections.abc import Collection

import numpy as np

from ingest.geometry import Cell, Point, cell_at
from ingest.model.board import Mark
from ingest.model.drawing import Unsure
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import FlatGrid
from ingest.vision.reader.pieces import UNREADABLE, Piece, bounds
from ingest.vision.reader.spelling import SURE, Alphabet, add_symbol, add_text, is_text, pointing, words

_SMALLEST_TEXT = 8  # pixels of the flat grid


def without_diagonals(
    flat: FlatGrid, glyphs: dict[Point, list[Piece]], diagonals: list[Cell]
) -> dict[Point, list[Piece]]:
    """Diagonals that miss the corners arrive as glyphs, whole or in slivers. New ones join `diagonals`."""

    def is_stroke(glyph: Piece, at: Point) -> bool:
        row, col = flat.point(glyph.y, glyph.x)
        if at in diagonals:
            return abs((row - at[0]) - (col - at[1])) < 0.16 and not (
                glyph.label.isdigit() and glyph.clarity > 0.5
            )
        return glyph.label == "\\" and min(glyph.width, glyph.height) > 0.7 * flat.size

    kept = {at: [glyph for glyph in group if not is_stroke(glyph, at)] for at, group in glyphs.items()}
    diagonals += [cell_at(at) for at in glyphs if len(kept[at]) < len(glyphs[at]) and at not in diagonals]
    return kept


def without_dirt(
    glyphs: dict[Point, list[Piece]], alphabet: Alphabet, found: Findings
) -> dict[Point, list[Piece]]:
    """On a scan or photo, unreadable ink with little to it is likelier dirt than a clue. It stays a doubt."""
    clear = [glyph for group in glyphs.values() for glyph in group if glyph.clarity >= SURE]
    slight = 0.6 * float(np.median([glyph.ink.sum() for glyph in clear] or [0]))
    height = float(np.median([glyph.height for glyph in clear if glyph.label.isdigit()] or [0]))

    def is_dirt(glyph: Piece) -> bool:
        if not glyph.guesses:
            return False
        unread = glyph.clarity < (0.5 if is_text(glyph.label) else SURE)
        return bool(unread and (glyph.ink.sum() < slight or glyph.width > 2.5 * glyph.height))

    found.unsure += [Unsure(at, None, 0.7) for at, group in glyphs.items() if any(map(is_dirt, group))]
    return {at: [_as_worn_digit(g, height) for g in group if not is_dirt(g)] for at, group in glyphs.items()}


def _as_worn_digit(glyph: Piece, height: float) -> Piece:
    """A blur as tall as the digits round it takes its likeliest digit, with that digit's small chance."""
    digits = [guess for guess in glyph.guesses if guess.label.isdigit()]
    if (
        glyph.label in UNREADABLE
        and digits
        and abs(glyph.height - height) < height / 4
        and glyph.width < 1.1 * height
    ):
        return Piece(glyph.left, glyph.top, glyph.ink, digits)
    return glyph


def read_place(
    flat: FlatGrid,
    at: Point,
    glyphs: list[Piece],
    alphabet: Alphabet,
    diagonals: Collection[Cell],
    found: Findings,
) -> None:
    """Turn the glyphs of one cell, or of one circle, into marks."""
    smallest = min(_SMALLEST_TEXT, 0.13 * flat.size)
    specks = [glyph for glyph in glyphs if not glyph.guesses]
    glyphs = [glyph for glyph in glyphs if glyph.guesses]
    labels = {glyph: alphabet.label(glyph) for glyph in glyphs}
    letters = [glyph for glyph in glyphs if is_text(labels[glyph])]
    texts = [word for word in words(letters) if max(g.height for g in word) >= smallest]
    others = [glyph for glyph in glyphs if not any(glyph in word for word in texts)]
    specks += [glyph for glyph in others if glyph.extent < smallest]
    others = [glyph for glyph in others if glyph not in specks]
    if any(_could_be_sign(speck, word[-1]) for speck in specks for word in texts):
        found.unknown(at)
    # Solvers dot the cells that they leave empty; any other crumbs may be all that is left of a clue.
    crumbs = [speck for speck in specks if speck.guesses and not _is_dot(flat, speck, at)]
    if any(crumb.label.isdigit() and crumb.clarity > 0.5 for crumb in crumbs) or (
        crumbs and not texts and not others
    ):
        found.unsure.append(Unsure(at, None, 0.7))
    direction, trust = None, 1.0
    if (
        len(texts) == 1
        and len(others) == 1
        and pointing(labels[others[0]])
        and not _encloses(others[0], texts[0])
    ):
        arrow = others.pop()
        direction = pointing(labels[arrow])
        trust = sum(guess.probability for guess in arrow.guesses if pointing(guess.label) == direction)
    for word in texts:
        left, top, right, bottom = bounds(word)
        row, col = flat.point((top + bottom) / 2, (left + right) / 2)
        down, across = row - at[0], col - at[1]
        if len(word) == 1 and labels[word[0]] == "×" and not (at[0] % 1 or at[1] % 1):
            add_symbol(word[0], alphabet, found, at)
        elif at in diagonals:
            way = "right" if across > down else "down"
            add_text(word, alphabet, found, Mark(kind="text", at=at, direction=way))
        else:
            small = len(texts) == 1 and not direction and bottom - top < 0.42 * flat.size
            slot = _slot(down, across, (right - left) / flat.size) if small else None
            add_text(word, alphabet, found, Mark(kind="text", at=at, direction=direction, slot=slot), trust)
    for glyph in others:
        if labels[glyph] in UNREADABLE or is_text(labels[glyph]):
            found.unknown(at)
            if len(glyphs) == 1 and (digits := _faint_hopes(glyph, at)):
                found.unsure.append(Unsure(at, Mark(kind="unknown", at=at), 0, digits))
        else:
            add_symbol(glyph, alphabet, found, at)


def _faint_hopes(glyph: Piece, at: Point) -> tuple[Mark, ...]:
    """The digits that a spoilt glyph most resembles."""
    likely = [guess.label for guess in glyph.guesses if guess.label.isdigit() and guess.probability > 0.001]
    return tuple(Mark(kind="text", at=at, text=digit) for digit in likely)


def _is_dot(flat: FlatGrid, speck: Piece, at: Point) -> bool:
    y, x = flat.pixel(at)
    return max(abs(speck.y - y), abs(speck.x - x)) < 0.07 * flat.size


def _could_be_sign(speck: Piece, last: Piece) -> bool:
    """Beside a small number, a speck may be all that shows of its operator."""
    beside = last.top < speck.y < last.bottom and 0 <= speck.left - last.right < 0.6 * last.height
    return beside and speck.extent > 0.25 * last.height


def _encloses(outline: Piece, word: list[Piece]) -> bool:
    return bounds([outline, *word]) == bounds([outline])


def _slot(down: float, across: float, width: float) -> str | None:
    if abs(down) < 0.12:
        return None
    side = "left" if across < -0.08 or width > 0.55 else "right" if across > 0.08 else ""
    return "-".join(filter(None, ["top" if down < 0 else "bottom", side]))
