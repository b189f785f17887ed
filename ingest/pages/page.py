"""A page as its reader sees it. Every box is in pixels of `Page.pixels`."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ingest.model.geometry import Box

Pixels = NDArray[np.uint8]  # grey, 0 black to 255 white


@dataclass(frozen=True)
class Word:
    text: str
    box: Box
    size: float  # of the type
    bold: bool = False


@dataclass(frozen=True)
class PageLink:
    url: str
    box: Box


@dataclass(frozen=True)
class Page:
    number: int  # from 1
    pixels: Pixels
    scale: float  # pixels to one unit of the source: a PDF's point, a picture's pixel
    words: tuple[Word, ...] = ()  # the visible text layer
    links: tuple[PageLink, ...] = ()
