"""A picture that the classifier does not know, but that the grid repeats: each publisher has its own tree."""

import cv2
import numpy as np

from ingest.geometry import Point
from ingest.model.board import Mark
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import Doubles, FlatGrid
from ingest.vision.reader.pieces import Piece
from ingest.vision.reader.spelling import SURE, Alphabet, is_text

_LEAST_COPIES, _LEAST_CLEAN_COPIES = 3, 2  # a blot has no twin
_LEAST_LIKENESS = 0.9


def without_pictures(
    flat: FlatGrid, glyphs: dict[Point, list[Piece]], alphabet: Alphabet, found: Findings
) -> dict[Point, list[Piece]]:
    """Add a `picture` symbol for each copy of one, and give the other places' glyphs.

    Where a grid has several pictures, equal ones have the same number as their `style`.
    """
    drawn = {at: sum(group[1:], group[0]) for at, group in glyphs.items() if group}
    strange = {
        at
        for at, whole in drawn.items()
        if min(whole.width, whole.height) > 0.3 * flat.size
        and not _is_writing(glyphs[at], alphabet)
        and (len(glyphs[at]) > 1 or glyphs[at][0].clarity < SURE)
    }
    rings = {mark.at for mark in found.marks if mark.shape in ("circle", "firefly")}
    rings |= {mark.spot for mark in found.marks if mark.style == "arrow"}
    strange -= rings  # what a ring holds is a clue, however worn
    least = _LEAST_CLEAN_COPIES if found.clean else _LEAST_COPIES
    if len(strange) < least:
        return glyphs
    places = sorted(drawn)
    looks: Doubles = np.array(
        [cv2.resize(drawn[at].ink, (12, 12), interpolation=cv2.INTER_AREA).ravel() for at in places], float
    )
    looks -= looks.mean(axis=1, keepdims=True)
    looks /= np.maximum(np.linalg.norm(looks, axis=1, keepdims=True), 1e-6)
    alike = looks @ looks.T > _LEAST_LIKENESS
    kinds = []
    while strange:
        row = max(sorted(map(places.index, strange)), key=lambda index: alike[index].sum())
        copies = {places[index] for index in np.flatnonzero(alike[row]).tolist()}
        # Otherwise it is a known glyph, with a few worn copies.
        doubtful = any(g.label.isdigit() and g.probability > 0.05 for g in glyphs[places[row]][0].guesses)
        if len(copies & strange) >= max(_LEAST_COPIES if doubtful else least, len(copies) / 2):
            kinds.append(sorted(copies))
            alike[:, alike[row].copy()] = False
        strange -= copies | {places[row]}
    for number, kind in enumerate(sorted(kinds), 1):
        style = str(number) if len(kinds) > 1 else None
        found.marks += [Mark(kind="symbol", at=at, shape="picture", style=style) for at in kind]
    return {at: group for at, group in glyphs.items() if not any(at in kind for kind in kinds)}


def _is_writing(glyphs: list[Piece], alphabet: Alphabet) -> bool:
    return sum(is_text(alphabet.label(glyph)) and glyph.clarity >= 0.5 for glyph in glyphs) >= len(glyphs) / 2
