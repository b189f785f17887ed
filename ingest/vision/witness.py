"""The text layer as a second witness. It can hide digits under paint, so it never speaks alone."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ingest.model.drawing import Drawing, Unsure
from ingest.pages.page import Word
from ingest.vision.lattice import Lattice
from ingest.vision.reader.flat import locate

_LEAST_CONFIDENCE = 0.3  # below this the pixels show damage, which the text layer knows nothing of


def hear_text_layer(drawing: Drawing, lattice: Lattice, words: Sequence[Word]) -> Drawing:
    """An unsure clue is sure when the text layer has that clue, and no other, in its cell."""

    def confirmed(reading: Unsure) -> bool:
        mark = reading.mark
        if mark is None or mark.text is None or mark.direction or reading.confidence < _LEAST_CONFIDENCE:
            return False
        x, y = locate(lattice, reading.at)
        here = np.abs(middles - (x, y)).max(axis=1) < lattice.pitch / 2
        return {words[index].text for index in np.flatnonzero(here).tolist()} == {mark.text}

    if not words or not drawing.unsure:
        return drawing
    middles = np.array([word.box for word in words]).reshape(-1, 2, 2).mean(axis=1)
    return replace(drawing, unsure=tuple(reading for reading in drawing.unsure if not confirmed(reading)))
