"""What readers of headings and rules are told of genres and variants."""

from dataclasses import dataclass


@dataclass(frozen=True)
class GenreNames:
    id: str
    names: tuple[str, ...]
    summary: str  # the rules in a sentence or two
    variants: tuple[str, ...] = ()  # those that fit it
    tags: tuple[str, ...] = ()
    statements: tuple[str, ...] = ()
    link_ids: tuple[str, ...] = ()  # puzz.link's names for it


@dataclass(frozen=True)
class VariantNames:
    id: str
    names: tuple[str, ...]
    statements: tuple[str, ...] = ()
