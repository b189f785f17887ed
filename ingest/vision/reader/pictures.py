"""A picture that the classifier does not know, but that the grid repeats: each publisher has its own tree."""

import cv2
import numpy as np

from ingest.geometry import Point
from ingest.model.board import Mark
from ingest.vision.reader.findings import Findings
from ingest.vision.reader.flat import Doubles, FlatGrid
from ingest.vision.reader.pieces import Piece
from ingest.vision.reader.spelling import SURE, Alphabet, is_text

_LEAST_COPIES = 3
_LEAST_LIKENESS = 0.9


def without_pictures(
    flat: FlatGrid, glyphs: dict[Point, list[Piece]], alphabet: Alphabet, found: Findings
) -> dict[Point, list[Piece]]:
    """Add a `picture` symbol for each copy of the commonest one, and give the other places' glyphs."""
    drawn = {at: sum(group[1:], group[0]) for at, group in glyphs.items() if group}
    strange = [
        at
        for at, whole in drawn.items()
        if min(whole.width, whole.height) > 0.35 * flat.size
        and not _is_writing(glyphs[at], alphabet)
        and (len(glyphs[at]) > 1 or glyphs[at][0].clarity < SURE)
    ]
    if len(strange) < _LEAST_COPIES:
        return glyphs
    places = list(drawn)
    looks: Doubles = np.array(
        [cv2.resize(drawn[at].ink, (12, 12), interpolation=cv2.INTER_AREA).ravel() for at in places], float
    )
    looks -= looks.mean(axis=1, keepdims=True)
    looks /= np.maximum(np.linalg.norm(looks, axis=1, keepdims=True), 1e-6)
    alike = looks[[places.index(at) for at in strange]] @ looks.T > _LEAST_LIKENESS
    copies = [places[index] for index in np.flatnonzero(alike[alike.sum(axis=1).argmax()])]
    if len(set(copies) & set(strange)) < _LEAST_COPIES:
        return glyphs
    if len(set(copies) - set(strange)) > len(copies) / 2:  # a known glyph, with a few worn copies
        return glyphs
    found.marks += [Mark(kind="symbol", at=at, shape="picture") for at in copies]
    return {at: group for at, group in glyphs.items() if at not in copies}


def _is_writing(glyphs: list[Piece], alphabet: Alphabet) -> bool:
    return sum(is_text(alphabet.label(glyph)) and glyph.clarity >= 0.5 for glyph in glyphs) >= len(glyphs) / 2
