"""What a source's words say of a grid, before anything is decided."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ingest.model.document import Doubt

NO_GENRE = "none"  # as an option, it asks for the bare drawing
UNKNOWN_VARIANT = "unknown"  # a change that has no name

Role = Literal["puzzle", "example", "solution"]
Points = int | float


@dataclass(frozen=True, kw_only=True)
class Claims:
    genre: str | None = None  # an id; for a genre that we don't know, its name in the same form
    genre_basis: str | None = None
    variants: tuple[str, ...] = ()
    leftover: str | None = None  # words beside the genre's name that nothing explains
    own_name: str | None = None  # as an id, if they could as well name a genre that we don't have
    heading: str | None = None
    role: Role | None = None
    label: str | None = None
    points: Points | None = None
    title: str | None = None
    author: str | None = None
    date: str | None = None
    rules: str | None = None
    rules_judged: bool = False  # the variants are known to be all that the rules come to
    is_scanned: bool = False  # the words come from OCR
    key_instructions: str | None = None
    printed_key: str | None = None
    tags: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    params: dict[str, Any] = field(default_factory=dict)
    doubts: tuple[Doubt, ...] = ()
