"""Name single glyphs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ingest.vision.glyphs.labels import LABELS, OTHER
from ingest.vision.glyphs.network import probabilities
from ingest.vision.glyphs.tile import Patch, to_tile

_GUESSES = 4
# Coarser than the last bits of a matrix product, which vary with the processor and the batch.
_DECIMALS = 4


@dataclass(frozen=True)
class Guess:
    """One reading of a glyph."""

    label: str
    probability: float


def classify(patches: Sequence[Patch]) -> list[tuple[Guess, ...]]:
    """The four likeliest readings of each patch, best first.

    A patch is grey ink (0 paper, 1 full ink) cropped about tight to one glyph. Blank paper is `other`.
    """
    if not len(patches):
        return []
    tiles = np.stack([to_tile(patch) for patch in patches])
    chances = probabilities(tiles).astype(np.float64)
    chances[~tiles.any(axis=(1, 2))] = [label == OTHER for label in LABELS]
    ranks = np.argsort(-chances, axis=1, kind="stable")[:, :_GUESSES]
    best = np.take_along_axis(chances, ranks, axis=1).round(_DECIMALS)
    return [
        tuple(Guess(LABELS[index], chance) for index, chance in zip(indices, row, strict=True))
        for indices, row in zip(ranks.tolist(), best.tolist(), strict=True)
    ]
