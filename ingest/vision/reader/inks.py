"""The colours of tints and inks, by the names that links give them."""

import numpy as np

from ingest.model.colors import NEUTRAL, color_name
from ingest.vision.reader.flat import FlatGrid, Floats, Mask, Window

_LEAST_CHROMA = 50  # levels between an ink's strongest channel and its weakest
_LEAST_CAST = 0.16  # the saturation that paper under a lamp does not reach


def tint_hue(flat: FlatGrid, window: Window, where: Mask, clean: bool) -> str | None:
    """The name of a filling, unless it is black, grey or white."""
    if flat.color is None or not where.any():
        return None
    rgb = np.median(flat.color[window][where], axis=0)
    if not clean:
        rgb = rgb * flat.paper_color.max() / flat.paper_color
        if np.ptp(rgb) < max(_LEAST_CAST * rgb.max(), 25):
            return None
    name = color_name(*rgb.tolist())
    return None if name in NEUTRAL or np.ptp(rgb) < 20 else name


def ink_hue(flat: FlatGrid, window: Window, ink: Floats) -> str | None:
    """The name of this ink, unless it is black, grey or white. `ink` covers the window."""
    if flat.color is None or not ink.size or (peak := float(ink.max())) <= 0:
        return None
    pixels = flat.color[window]
    if pixels.shape[:2] != ink.shape:
        return None
    rgb = np.median(pixels[ink >= 0.85 * peak], axis=0)
    if np.ptp(rgb) < _LEAST_CHROMA:
        return None
    # Thin black ink lets a tint show through, and grey ink lies on one without changing its hue much.
    name, ground = color_name(*rgb.tolist()), np.median(pixels[ink <= ink.min() + 0.02], axis=0)
    shows_through = name == color_name(*ground.tolist()) and np.ptp(rgb) < 1.2 * np.ptp(ground)
    # A screen draws black text with red and blue fringes, which cancel.
    absorbed = (ground - pixels).sum(axis=(0, 1))
    are_fringes = np.ptp(ground) < 20 and np.ptp(absorbed) < 0.15 * np.abs(absorbed).max()
    return None if name in NEUTRAL or shows_through or are_fringes else name


def tone_name(tone: float) -> str:
    """Of a symbol's filling."""
    return "black" if tone < 0.4 else "gray" if tone < 0.88 else "white"
