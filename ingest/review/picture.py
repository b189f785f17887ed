"""A puzzle's crop, straightened so that its cells lie on the reading's."""

from io import BytesIO
from math import dist

import numpy as np
from PIL import Image

from ingest.archive.held import Held, HeldProblem
from ingest.geometry import Box
from ingest.model.document import Source
from ingest.model.errors import InputError
from ingest.pipeline.outline import Corners, corners_of

_LONGEST_SIDE = 1400  # pixels
_ANY_WIDTH = 10  # cells


def _playing_area(held: Held) -> Box:
    """In cells. A puzzle that is only a picture has the shape of its box."""
    board = held.reading.board
    if board.cells:
        ys, xs = zip(*(corner for tile in board.cells for corner in tile.corners), strict=True)
        return min(xs), min(ys), max(xs), max(ys)
    x0, top, x1, bottom = held.source.bbox or (0, 0, 1, 1)
    rows, cols = board.rows or _ANY_WIDTH * (bottom - top) / max(x1 - x0, 1), board.cols or _ANY_WIDTH
    return -0.5, -0.5, cols - 0.5, rows - 0.5


def picture_box(held: Held) -> Box | None:
    """What the picture covers, in the cells of the extracted reading; None if there is no picture."""
    area, bbox = _playing_area(held), held.source.bbox
    if not (held.crop and bbox and (width := dist(*corners_of(held.source)[:2]))):
        return None
    margin = max(abs(a - b) for a, b in zip(held.crop.box, bbox, strict=True)) * (area[2] - area[0]) / width
    return area[0] - margin, area[1] - margin, area[2] + margin, area[3] + margin


def crop_png(held: Held | HeldProblem) -> bytes:
    """As the page shows it."""
    if held.crop is None:
        raise InputError("no-such-picture", "The archive has no picture of this.")
    return held.crop.path.read_bytes()


def picture_png(held: Held) -> bytes:
    box, area = picture_box(held), _playing_area(held)
    if not (box and held.crop):
        raise InputError("no-such-picture", "This puzzle has no picture of its source.")
    try:
        with Image.open(held.crop.path, formats=["PNG"]) as file:
            crop = file.convert("RGB")
    except (OSError, ValueError, Image.DecompressionBombError):
        message = f"{held.crop.path} is damaged. Delete it, and extract its input again."
        raise InputError("damaged-archive-file", message) from None
    x0, top, x1, bottom = held.crop.box
    on_crop = tuple(
        ((x - x0) * crop.width / (x1 - x0), (y - top) * crop.height / (bottom - top))
        for x, y in corners_of(held.source)
    )
    width, height = box[2] - box[0], box[3] - box[1]
    # Twice the crop's own resolution, so that resampling blurs nothing.
    pitch = min(2 * dist(on_crop[0], on_crop[1]) / (area[2] - area[0]), _LONGEST_SIDE / max(width, height))
    upright = tuple(((x - box[0]) * pitch, (y - box[1]) * pitch) for x, y in corners_of(Source(bbox=area)))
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


def _homography(start: Corners, end: Corners) -> list[float]:
    """Pillow's eight coefficients, which lead from each pixel of the result to one of the original."""
    import cv2  # slow to import, so not before a picture is asked for

    view = cv2.getPerspectiveTransform(np.array(start, np.float32), np.array(end, np.float32))
    return [float(each) for each in view.ravel()[:8]]
