"""Scale a patch of ink to the square that the network sees, in training and in use alike."""

import cv2
import numpy as np
from numpy.typing import NDArray

Patch = NDArray[np.float32]

SIDE = 32
_GLYPH_SIDE = 30
# Fainter than this share of the darkest ink is halo, and does not count towards the glyph's extent.
_HALO = 0.3
# Slim glyphs are widened part of the way to a square. A squeezed digit or an arrow's head gets more
# pixels, and the aspect ratio still shows.
_ASPECT_KEPT = 0.6
_BLANK = 0.05


def ink_box(patch: Patch) -> tuple[int, int, int, int]:
    """The x, y, width and height of the ink; all zero for blank paper."""
    darkest = float(patch.max(initial=0))
    if darkest < _BLANK:
        return 0, 0, 0, 0
    x, y, width, height = cv2.boundingRect((patch > _HALO * darkest).view(np.uint8))
    return x, y, width, height


def to_tile(patch: Patch) -> Patch:
    """The glyph centred on a square tile, with its darkest ink at 1."""
    tile = np.zeros((SIDE, SIDE), np.float32)
    x, y, width, height = ink_box(patch)
    if not width:
        return tile
    longer = max(width, height)
    across, down = (
        2 * max(1, round(_GLYPH_SIDE / 2 * (length / longer) ** _ASPECT_KEPT)) for length in (width, height)
    )
    glyph = np.asarray(patch[y : y + height, x : x + width], np.float32)
    # One axis may shrink while the other grows, and each way needs its own filter.
    wide = cv2.resize(glyph, (across, height), interpolation=_filter(width, across))
    scaled = cv2.resize(wide, (across, down), interpolation=_filter(height, down))
    left, top = (SIDE - across) // 2, (SIDE - down) // 2
    tile[top : top + down, left : left + across] = np.maximum(scaled, 0) / max(float(scaled.max()), _BLANK)
    return tile


def _filter(before: int, after: int) -> int:
    return cv2.INTER_AREA if after < before else cv2.INTER_LINEAR
