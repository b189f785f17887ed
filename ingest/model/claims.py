"""What a source's words say of a grid, before anything is decided."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ingest.model.document import Doubt

NO_GENRE = "none"  # as an option, it asks for the bare drawing

Role = Literal["puzzle", "example", "solution"]
Points = int | float


@dataclass(frozen=True, kw_only=True)
class Claims:
    genre: str | None = None  # an id; for a genre that we don't know, its name in the same form
    genre_basis: str | None = None
    variants: tuple[str, ...] = ()
    heading: str | None = None
    role: Role = "puzzle"
    role_is_stated: bool = False  # in words; the grid's content may overrule what placement suggests
    label: str | None = None
    points: Points | None = None
    title: str | None = None
    author: str | None = None
    date: str | None = None
    rules: str | None = None
    key_instructions: str | None = None
    printed_key: str | None = None
    tags: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    params: dict[str, Any] = field(default_factory=dict)
    doubts: tuple[Doubt, ...] = ()
