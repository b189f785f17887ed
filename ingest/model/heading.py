"""A heading, a caption or a title, taken apart."""

from dataclasses import dataclass, field
from typing import Any

from ingest.model.claims import Points, Role


@dataclass(frozen=True)
class Named:
    """The genre that some words name."""

    genre: str
    variants: tuple[str, ...] = ()  # known ones, and any other name in brackets
    leftover: str | None = None  # words that nothing explains, as printed
    own_name: str | None = None  # as an id, if they could as well name a genre that we don't have
    others: tuple[str, ...] = ()  # the further genres of a pack

    @property
    def is_plain(self) -> bool:
        return not (self.variants or self.leftover)


@dataclass(frozen=True)
class Day:
    month: int
    day: int
    year: int | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Heading:
    name: str = ""  # what is left: a genre or a title, if anything
    named: Named | None = None
    is_telling: bool = False  # the name is more than "Example", a date or a size
    labels: tuple[str, ...] = ()  # several for "1.4 - 1.6"
    points: tuple[Points, ...] = ()
    role: Role | None = None
    author: str | None = None
    date: Day | None = None
    theme: str | None = None
    key: str | None = None
    params: dict[str, Any] = field(default_factory=dict)
    is_each: bool = False  # its points are those of every puzzle under it
    calls_puzzle: bool = False  # it starts with a word for "Puzzle"
    heads_many: bool = False  # "Solutions", "Examples", "Hints"
