"""A page as dark ink on light paper, in grey and in colour."""

from typing import cast

import cv2
import numpy as np
from PIL import Image

from ingest.pages.page import Pixels

# How far a colour moves from its brightness toward its weakest channel. Yellow ink has to
# darken to be seen; a red cell must not, or its black digit would be lost.
_DEEPENING = (0.4 * 255 * np.linspace(0, 1, 256) ** 2).astype(np.uint8)
_DARK_PAPER = 100
_BAND = 48  # rows at a time: most bands of a page are blank or grey, and each fits the cache
_LEAST_TINT = 14  # levels between a channel and grey; less is JPEG's noise


def grey_and_color(pixels: Pixels) -> tuple[Pixels, Pixels | None]:
    """A page's `pixels` and `color`, dark on light. From grey, or RGB with or without a spare channel."""
    grey, color = (pixels, None) if pixels.ndim == 2 else _split(pixels)
    righted = dark_on_light(grey)
    if color is not None and righted is not grey:  # lightness turns over, and hues stay
        change = righted.astype(np.int16) - grey
        color = np.clip(color + change[..., None], 0, 255).astype(np.uint8)
    return righted, color


def _split(color: Pixels) -> tuple[Pixels, Pixels | None]:
    grey = np.full(color.shape[:2], 255, np.uint8)
    tinted, most = [], 0.0
    for top in range(0, len(color), _BAND):
        band, levels = color[top : top + _BAND], grey[top : top + _BAND]
        if band.min() == 255:
            continue
        cv2.cvtColor(band, cv2.COLOR_RGB2GRAY, levels)
        red, green, blue = cv2.split(band)[:3]
        if tint := max(cv2.norm(channel, levels, cv2.NORM_INF) for channel in (red, blue)):
            tinted.append((levels, cv2.min(cv2.min(red, green), blue)))
            most = max(most, tint)
    if most <= _LEAST_TINT:
        return grey, None
    for levels, weakest in tinted:
        deepening = cv2.multiply(cv2.subtract(levels, weakest), cv2.LUT(levels, _DEEPENING), scale=1 / 255)
        cv2.subtract(levels, deepening, levels)
    return grey, color if color.shape[2] == 3 else cast(Pixels, cv2.cvtColor(color, cv2.COLOR_RGBA2RGB))


def on_paper(picture: Image.Image) -> Image.Image:
    """A transparent picture on white, or on black if it was drawn for a dark screen."""
    picture = picture.convert("RGBA")
    grey, alpha = np.asarray(picture.convert("L")), picture.getchannel("A")
    drawn = grey[np.asarray(alpha) > 127]
    light_ink = 0 < drawn.size < grey.size / 2 and np.percentile(drawn, 2) > 160
    paper = Image.new("RGB", picture.size, "black" if light_ink else "white")
    paper.paste(picture, mask=alpha)
    return paper


def dark_on_light(grey: Pixels) -> Pixels:
    """Undo dark mode. A dim photo, or a grid that is mostly black cells, still has dark strokes."""
    paper = int(np.median(grey[::8, ::8]))
    if paper > _DARK_PAPER:
        return _with_screenshots_righted(grey)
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


def _with_screenshots_righted(grey: Pixels) -> Pixels:
    """A dark screenshot on a light page is a mostly dark rectangle with a bare margin, which no grid has."""
    step = 4
    dark = (grey[::step, ::step] <= _DARK_PAPER).view(np.uint8)
    righted = grey
    for contour in cv2.findContours(dark, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(contour)
        if (
            min(width, height) < max(25, min(dark.shape) / 8)
            or dark[y : y + height, x : x + width].mean() < 0.6
        ):
            continue
        inner = grey[(y + 1) * step : (y + height - 2) * step, (x + 1) * step : (x + width - 2) * step]
        rim = np.concatenate([inner[0], inner[-1], inner[:, 0], inner[:, -1]])
        if np.mean(rim > np.median(rim) + 20) > 0.02 or np.median(inner) > _DARK_PAPER:
            continue
        # Out to its exact sides, or a dark hairline would frame it.
        left, top = max(x - 1, 0) * step, max(y - 1, 0) * step
        around = grey[top : (y + height + 1) * step, left : (x + width + 1) * step]
        dx, dy, width, height = cv2.boundingRect((around <= _DARK_PAPER).view(np.uint8))
        window = np.s_[top + dy : top + dy + height, left + dx : left + dx + width]
        shot = grey[window]
        if (turned := dark_on_light(shot)) is not shot:
            righted = grey.copy() if righted is grey else righted
            righted[window] = turned
    return righted
