"""Streaks just inside black cells: a pale outline drawn on them, or paper that is out of register."""

from dataclasses import replace

import cv2
import numpy as np

from ingest.vision.reader.flat import FlatGrid
from ingest.vision.reader.tones import Tones

_BAND, _SHORTEST = 0.14, 0.6  # in cells


def without_fringes(flat: FlatGrid, tones: Tones) -> Tones:
    black = tones.ground < 0.25
    if not (tones.clean and black[flat.margin : -flat.margin, flat.margin : -flat.margin].any()):
        return tones
    size, band = flat.size, flat.px(_BAND)
    ink = tones.ink.copy()
    for image, dark in ((ink, black), (ink.T, black.T)):
        for row in np.flatnonzero((dark[1:] | dark[:-1]).any(axis=1)).tolist():
            strip = image[(row + 1) * size - band : (row + 1) * size + band]
            inked = np.ascontiguousarray(strip > 0.08).view(np.uint8)
            streaks = cv2.morphologyEx(inked, cv2.MORPH_OPEN, np.ones((1, flat.px(_SHORTEST) | 1), np.uint8))
            on_black = np.repeat(np.repeat(dark[row : row + 2], band, axis=0), size, axis=1)
            strip[on_black & (streaks > 0)] = 0
    return replace(tones, ink=ink)
