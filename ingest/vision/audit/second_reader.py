"""A reading held against the second reader's."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from ingest.geometry import Point
from ingest.model.board import Board, Mark
from ingest.vision.audit.aspects import ASPECTS, PLAIN_SHAPES, RING, SILENT, classes_of
from ingest.vision.audit.network import Floats, Odds

Flags = NDArray[np.bool_]

LEAST_SUPPORT = 0.01

# Readings that print alike, so that either reader may give either.
_TWINS = {
    "text": (("0", "O"), ("1", "I")),
    "shade": (("black", "gray"), ("gray", "colored")),
    "fill": (
        ("black", "gray"),
        ("gray", "colored"),
        ("black", "colored"),
        ("white", "gray"),
        ("white", "colored"),
    ),
}


def support(odds: Odds, board: Board) -> dict[str, Floats]:
    """For each aspect and place, the probability that the second reader gives to what the board has."""
    board = board.but(marks=(*board.marks, *board.ignored))
    classes = classes_of(board)
    agreed = {aspect: _odds_of(aspect, odds[aspect], classes[aspect]) for aspect in ASPECTS}
    has_text, has_shape = classes["count"] > 0, classes["shape"] > 0
    no_text, no_shape = odds["count"][..., 0], odds["shape"][..., 0]

    def is_a(aspect: str, *names: str) -> Flags:
        return np.isin(classes[aspect], [ASPECTS[aspect].index(name) for name in names])

    def excuse(where: Flags, *aspects: str) -> None:
        for aspect in aspects:
            agreed[aspect][where] = 1

    # A sign, a round letter or a picture is a text to one reader and a symbol to another.
    is_vague = is_a("text", "other", "O", "0", "X", "V") & ~has_shape
    is_vague |= has_shape & ~has_text & ~is_a("shape", *PLAIN_SHAPES, "arrow")
    excuse(is_vague, "count", "shape")
    excuse(is_vague & ~is_a("text", "0"), "text", "tens", "direction")
    agreed["count"][is_vague] = (1 - no_text * no_shape)[is_vague]
    excuse(~has_text | is_a("text", "other", "several"), "text", "tens")
    excuse(~is_a("shape", *PLAIN_SHAPES), "fill")
    excuse(is_a("text", "several") | (is_a("shape", "triangle") & is_a("direction", "none")), "direction")
    excuse(has_shape, "stroke")

    marks: dict[Point, list[Mark]] = defaultdict(list)
    for mark in board.marks:
        marks[mark.spot].append(mark)
    outside = np.ones_like(has_text)
    outside[RING - 1 : 1 - RING, RING - 1 : 1 - RING] = False
    # What lies beyond the outline is the margin's audit's, but for the value of a clue there.
    excuse(outside, *(aspect for aspect in ASPECTS if aspect not in ("text", "tens", "area")))
    excuse(outside & (no_text > 0.5), "text", "tens")
    return agreed


def _odds_of(aspect: str, odds: Floats, classes: NDArray[np.int8]) -> Floats:
    names = ASPECTS[aspect]
    alike = np.eye(len(names), dtype=np.float32)
    for first, second in _TWINS.get(aspect, ()):
        alike[names.index(first), names.index(second)] = alike[names.index(second), names.index(first)] = 1
    return np.where(classes == SILENT, np.float32(1), (odds * alike[classes]).sum(axis=2))
