"""What a page says, without its pixels. Boxes are in the pixels of the upright page."""

from dataclasses import dataclass

from ingest.geometry import Box


@dataclass(frozen=True)
class Word:
    text: str
    box: Box
    size: float  # of the type
    bold: bool = False
    turns: int = 0  # quarter turns anticlockwise that would set it upright, as for a table's side heading


@dataclass(frozen=True)
class PageLink:
    url: str
    box: Box


@dataclass(frozen=True)
class PageText:
    number: int  # from 1
    width: int
    height: int
    words: tuple[Word, ...] = ()
    links: tuple[PageLink, ...] = ()


def is_unspaced(text: str) -> bool:
    """It has letters of Chinese or Japanese, which put no spaces between their words."""
    return not text.isascii() and any("\u3040" <= letter <= "\u9fff" for letter in text)
