"""A puzzle's crop, straightened so that its cells lie on the reading's."""

from io import BytesIO
from math import dist

import numpy as np
from PIL import Image

from ingest.archive.store import Held
from ingest.geometry import Box
from ingest.model.errors import InputError

_Corners = tuple[tuple[float, float], ...]  # x, y; clockwise from the top left
_LONGEST_SIDE = 1400  # pixels


def picture_box(held: Held) -> Box | None:
    """What the picture covers, in the cells of the extracted reading; None if there is no picture."""
    source, board = held.reading.source, held.reading.board
    if not (held.crop and source and source.bbox and board.rows and board.cols):
        return None
    corners = _corners(held)
    pitch = dist(corners[0], corners[1]) / board.cols
    if not pitch:
        return None
    margin = max(abs(a - b) for a, b in zip(held.crop.box, source.bbox, strict=True)) / pitch
    return -0.5 - margin, -0.5 - margin, board.cols - 0.5 + margin, board.rows - 0.5 + margin


def picture_png(held: Held) -> bytes:
    box, grid = picture_box(held), held.reading.board.geometry()
    if not (box and held.crop):
        raise InputError("no-such-picture", "This puzzle has no picture of its source.")
    try:
        with Image.open(held.crop.path, formats=["PNG"]) as file:
            crop = file.convert("RGB")
    except (OSError, ValueError, Image.DecompressionBombError):
        message = f"{held.crop.path} is damaged. Extract its input again with --force."
        raise InputError("damaged-archive-file", message) from None
    x0, top, x1, bottom = held.crop.box
    on_crop = tuple(
        ((x - x0) * crop.width / (x1 - x0), (y - top) * crop.height / (bottom - top))
        for x, y in _corners(held)
    )
    width, height, margin = box[2] - box[0], box[3] - box[1], -0.5 - box[0]
    # Twice the crop's own resolution, so that resampling blurs nothing.
    pitch = min(2 * dist(on_crop[0], on_crop[1]) / grid.cols, _LONGEST_SIDE / max(width, height))
    upright = _box_corners(
        (margin * pitch, margin * pitch, (margin + grid.cols) * pitch, (margin + grid.rows) * pitch)
    )
    straight = crop.transform(
        (max(round(width * pitch), 1), max(round(height * pitch), 1)),
        Image.Transform.PERSPECTIVE,
        _homography(upright, on_crop),
        Image.Resampling.BILINEAR,
        fillcolor="white",
    )
    png = BytesIO()
    straight.save(png, "PNG", compress_level=1)
    return png.getvalue()


def _corners(held: Held) -> _Corners:
    source = held.reading.source
    if source and source.corners and len(source.corners) == 4:
        return source.corners
    return _box_corners((source and source.bbox) or (0, 0, 0, 0))


def _box_corners(box: Box) -> _Corners:
    x0, top, x1, bottom = box
    return (x0, top), (x1, top), (x1, bottom), (x0, bottom)


def _homography(start: _Corners, end: _Corners) -> list[float]:
    """Pillow's eight coefficients, which lead from each pixel of the result to one of the original."""
    import cv2  # slow to import, so not before a picture is asked for

    view = cv2.getPerspectiveTransform(np.array(start, np.float32), np.array(end, np.float32))
    return [float(each) for each in view.ravel()[:8]]
