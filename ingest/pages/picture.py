"""The pages of a picture: one, or a TIFF's several."""

import math
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import cast

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps
from PIL.TiffImagePlugin import TiffImageFile

from ingest.geometry import Box
from ingest.model.errors import InputError
from ingest.model.limits import MAX_PAGE_PIXELS
from ingest.pages.orientation import upright
from ingest.pages.page import PIXEL_BUDGET, Page, Pixels
from ingest.pages.tones import grey_and_color, on_paper
from ingest.pages.words import PageText

_FORMATS = ("PNG", "JPEG", "TIFF", "GIF", "WEBP", "BMP", "PPM", "JPEG2000", "AVIF", "HEIF")
_LONGEST_LENGTH = 30_000  # OpenCV warps nothing past 32,767
_STRIP_PIXELS = 4_000_000
_THUMBNAIL_OR_MASK = 0b101


class PicturePages:
    def __init__(self, data: bytes) -> None:
        if data[4:8] == b"ftyp" and not data[8:12].startswith(b"avi"):
            from pillow_heif import register_heif_opener

            register_heif_opener()
        with _decoding():
            Image.init()
            self._image = Image.open(BytesIO(data), formats=[f for f in _FORMATS if f in Image.OPEN])
            self._frames = _page_frames(self._image)
        self.count = len(self._frames)

    def close(self) -> None:
        self._image.close()

    def page(self, number: int) -> Page:
        with _decoding():
            frame, stretch = self._frame(number)
            pixels = _pixels(frame)
        height, width = pixels.shape[:2]
        scale = min(
            1.0,
            math.sqrt(PIXEL_BUDGET / (width * height * stretch)),
            _LONGEST_LENGTH / max(width, height * stretch),
        )
        size = max(1, round(width * scale)), max(1, round(height * scale * stretch))
        if size != (width, height):
            method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
            pixels = cast(Pixels, cv2.resize(pixels, size, interpolation=method))
        grey, color = grey_and_color(pixels)
        return upright(Page(number, grey, scale, stretch=stretch, color=color))

    def text(self, number: int) -> PageText:
        with _decoding():
            self._image.seek(self._frames[number - 1])
        return PageText(number, *self._image.size)

    def crop(self, number: int, box: Box) -> Image.Image:
        with _decoding():
            frame, _ = self._frame(number)
            x0, x1 = (min(max(0, round(x)), frame.width) for x in box[::2])
            top, bottom = (min(max(0, round(y)), frame.height) for y in box[1::2])
            part = frame.crop((x0, top, max(x0, x1), max(top, bottom)))
            if part.width and part.height and (part.has_transparency_data or _is_deep(part)):
                return Image.fromarray(_pixels(part))
            return part.convert("RGB")

    def _frame(self, number: int) -> tuple[Image.Image, float]:
        """As displayed, with how much taller than wide its dots are."""
        image = self._image
        image.seek(self._frames[number - 1])
        if image.width * image.height > MAX_PAGE_PIXELS:
            raise Image.DecompressionBombError
        across, down = map(float, image.info.get("dpi", (1, 1)))
        is_fax = image.format == "TIFF" and down > 0 and 0.4 < across / down < 2.5
        image.load()
        if image.getexif().get(ExifTags.Base.Orientation, 1) != 1:
            return ImageOps.exif_transpose(image), 1.0
        return image, across / down if is_fax else 1.0


def _page_frames(image: Image.Image) -> list[int]:
    """The other frames of an animation or a phone's photo are not pages, nor is a TIFF's thumbnail."""
    if not isinstance(image, TiffImageFile):
        return [image.tell()]
    pages = []
    for frame in range(image.n_frames):
        image.seek(frame)
        if not image.tag_v2.get(ExifTags.Base.NewSubfileType, 0) & _THUMBNAIL_OR_MASK:
            pages.append(frame)
    return pages or [0]


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of odd metadata, and of sizes within our own limit
            yield
    except Image.DecompressionBombError as error:
        message = f"The picture has more than {MAX_PAGE_PIXELS:,} pixels. Scan or export it at 300 dpi."
        raise InputError("too-large", message) from error
    except (
        OSError,
        EOFError,
        SyntaxError,
        ValueError,
        TypeError,
        KeyError,
        RuntimeError,
        struct.error,
    ) as error:
        message = "The picture is damaged or cut short. Download or export it again."
        raise InputError("damaged-file", message) from error


def _is_deep(image: Image.Image) -> bool:
    return image.mode.startswith(("I", "F"))


def _pixels(image: Image.Image) -> Pixels:
    """Grey or RGB."""
    if _is_deep(image):  # Pillow would clip these to white
        deep = np.asarray(image, np.float32)
        return cast(Pixels, cv2.convertScaleAbs(deep, alpha=255 / (float(deep.max()) or 1)))
    if image.has_transparency_data:
        return np.array(on_paper(image))
    mode = "L" if image.mode in ("1", "L") else "RGB"
    pixels = np.empty((image.height, image.width, 3)[: 2 + (mode == "RGB")], np.uint8)
    # In strips, so that a huge scan is not held several times over in colour.
    rows = max(1, _STRIP_PIXELS // image.width)
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        pixels[top : top + rows] = np.asarray(strip.convert(mode))
    return pixels
