"""What any link gives."""

from dataclasses import dataclass

from ingest.model.board import Mark
from ingest.model.drawing import Drawing


@dataclass(frozen=True)
class Decoded:
    """A link's drawing, with the words and the answer that travel with it."""

    drawing: Drawing
    genre: str | None = None  # only where the link's format itself names it
    variants: tuple[str, ...] = ()
    title: str | None = None
    author: str | None = None
    rules: str | None = None
    rules_judged: bool = False  # our own link says that its variants are all that its rules come to
    tags: tuple[str, ...] = ()
    source_url: str | None = None
    solution: tuple[Mark, ...] | None = None
