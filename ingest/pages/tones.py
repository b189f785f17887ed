"""Any colours as dark ink on light paper."""

from typing import cast

import cv2
import numpy as np

from ingest.pages.page import Pixels

# How far a colour moves from its brightness toward its weakest channel. Yellow ink has to
# darken to be seen; a red cell must not, or its black digit would be lost.
_DEEPENING = (0.4 * 255 * np.linspace(0, 1, 256) ** 2).astype(np.uint8)
_DARK_PAPER = 100


def to_grey(colour: Pixels) -> Pixels:
    """From RGB, with or without an unused fourth channel."""
    grey = cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY if colour.shape[2] == 3 else cv2.COLOR_RGBA2GRAY)
    # Most pages have no colour, and one channel is enough to tell.
    blue = cv2.extractChannel(colour, 2)
    if cv2.norm(blue, grey, cv2.NORM_INF) <= 24:
        return cast(Pixels, grey)
    weakest = cv2.min(cv2.min(cv2.extractChannel(colour, 0), cv2.extractChannel(colour, 1)), blue)
    deepening = cv2.multiply(cv2.subtract(grey, weakest), cv2.LUT(grey, _DEEPENING), scale=1 / 255)
    return cast(Pixels, cv2.subtract(grey, deepening))


def on_paper(grey: Pixels, alpha: Pixels) -> Pixels:
    """A transparent picture on white, or on black if it was drawn for a dark screen."""
    drawn = grey[alpha > 127]
    light_ink = 0 < drawn.size < grey.size / 2 and np.percentile(drawn, 2) > 160
    if light_ink:
        return cast(Pixels, cv2.multiply(grey, alpha, scale=1 / 255))
    return cast(Pixels, cv2.bitwise_not(cv2.multiply(~grey, alpha, scale=1 / 255)))


def dark_on_light(grey: Pixels) -> Pixels:
    """Undo dark mode. A dim photo, or a grid that is mostly black cells, still has dark strokes."""
    paper = int(np.median(grey[::8, ::8]))
    if paper > _DARK_PAPER:
        return grey
    stroke = np.ones((max(5, min(grey.shape) // 150) | 1,) * 2, np.uint8)
    light, dark = (
        np.count_nonzero(cv2.morphologyEx(grey, kind, stroke) > 30)
        for kind in (cv2.MORPH_TOPHAT, cv2.MORPH_BLACKHAT)
    )
    # A screen has a dark margin, where a grid cut out at its frame has white cells.
    height, width = grey.shape
    inner = grey[height // 50 : height - height // 50, width // 50 : width - width // 50]
    rim = np.concatenate([inner[0], inner[-1], inner[:, 0], inner[:, -1]])
    if light <= 1.5 * dark or np.mean(rim > 200) > 0.15:
        return grey
    ink = max(int(grey.max()), paper + 64)
    return cast(Pixels, cv2.LUT(grey, np.interp(np.arange(256), (paper, ink), (255, 0)).astype(np.uint8)))
