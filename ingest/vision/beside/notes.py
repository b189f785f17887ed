"""Short notes such as `2★`, `(A-C)` and `1-6`, and lists of dominoes."""

import re
from collections import Counter
from string import ascii_uppercase

import numpy as np

from ingest.geometry import Box
from ingest.vision.beside.surroundings import Surroundings
from ingest.vision.reader.pieces import Piece, bounds, cut_pieces, read_glyphs
from ingest.vision.reader.spelling import Alphabet, words

_CLEAR = 0.7


def stars(around: Surroundings) -> int | None:
    for match in _nearest(around, Alphabet(), r"(?<!\d)(\d) ?★(?!★)|★ ?[=×]? ?(\d)(?!\d)|^(★+)$"):
        return len(match[3]) if match[3] else int(match[1] or match[2])
    return None


def highest(around: Surroundings) -> int | None:
    return next((int(match[1]) for match in _nearest(around, Alphabet(), r"1 ?- ?([2-9])(?![0-9-])")), None)


def letters(around: Surroundings) -> str | None:
    alphabet = Alphabet(digits=False, letters=True)
    for match in _nearest(
        around, alphabet, r"A ?- ?([B-Z])|[A-Z](?:, ?[A-Z]){2,}(?![A-Z,])|ABC(?:D(?:EF?)?)?"
    ):
        return (
            ascii_uppercase[: ascii_uppercase.index(match[1]) + 1]
            if match[1]
            else re.sub("[, ]", "", match[0])
        )
    return None


def dominoes(around: Surroundings) -> list[list[int]] | None:
    """Each digit pairs with its nearest neighbour; the list counts only if it would fill the grid."""
    alphabet = Alphabet()
    digits = [
        glyph for glyph in _glyphs(around) if alphabet.label(glyph).isdigit() and glyph.clarity > _CLEAR
    ]
    if len(digits) < 2:
        return None
    centres = np.array([(digit.y, digit.x) for digit in digits])
    apart = np.linalg.norm(centres[:, None] - centres[None], axis=2) + np.eye(len(digits)) * 1e9
    partner = apart.argmin(axis=1).tolist()
    pairs = [[digits[a], digits[b]] for a, b in enumerate(partner) if a < b and partner[b] == a]
    listed = around.own(
        [(bounds(pair), sorted(int(alphabet.label(half)) for half in pair)) for pair in pairs]
    )
    lattice = around.plate.lattice
    cells = lattice.rows * lattice.cols - len(lattice.holes)
    numbers = Counter(number for domino in listed for number in domino)
    full_set = len(set(map(tuple, listed))) == len(listed) == len(numbers) * (len(numbers) + 1) // 2
    return sorted(listed) if 2 * len(listed) == cells and not full_set else None


def _nearest(around: Surroundings, alphabet: Alphabet, pattern: str) -> list[re.Match[str]]:
    matches: list[tuple[Box, re.Match[str]]] = []
    glyphs = _glyphs(around)
    for line in words([glyph for glyph in glyphs if glyph.guesses], 1.6):
        if match := re.search(pattern, _spelt(line, glyphs, alphabet)):
            matches.append((bounds(line), match))
    return around.own(matches, heading=True)


def _glyphs(around: Surroundings) -> list[Piece]:
    size = around.plate.size
    pieces = [piece for piece in cut_pieces(around.ink, around.ink > 0.42) if piece.extent < 1.6 * size]
    return [glyph for group in read_glyphs([[piece] for piece in pieces], size) for glyph in group]


def _spelt(line: list[Piece], glyphs: list[Piece], alphabet: Alphabet) -> str:
    left, top, right, bottom = bounds(line)
    height = bottom - top
    small = [
        g
        for g in glyphs
        if g.height < 0.5 * height and left < g.x < right and top < g.y < bottom + height / 4
    ]
    text, end = "", left
    for glyph in sorted({*line, *small}, key=lambda piece: piece.left):
        label = alphabet.label(glyph)
        if glyph in small and label not in ("×", "="):
            label = "," if glyph.y > top + 0.72 * height else "-" if glyph.width > glyph.height else "#"
        elif label in ("star", "*"):
            label = "★"
        elif len(label) > 1 or glyph.clarity < _CLEAR:
            label = "#"
        text += " " * (glyph.left - end > 0.4 * height) + label
        end = glyph.right
    return text
