"""The table of genre names that readers of headings and titles are handed."""

from dataclasses import dataclass


@dataclass(frozen=True)
class GenreNames:
    id: str
    names: tuple[str, ...]
    summary: str  # the rules in a sentence or two
    variants: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
