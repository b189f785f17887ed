"""The tag in which our own links state exactly their genre, variants, params and stand-ins.

Penpa shows no tag that it does not know and drops it on saving, so the note can't outlive an edit.
"""

from typing import Any

from ingest.links.penpa.stand_ins import StandIns
from ingest.model.board import Record

_PREFIX = "puzzle-ingest:"


class Note(Record):
    genre: str | None = None
    variants: tuple[str, ...] = ()
    rules_judged: bool = False  # the variants are all that its rules come to
    params: dict[str, Any] | None = None
    stand_ins: StandIns = ()

    def as_tag(self) -> str:
        return _PREFIX + self.model_dump_json(exclude_defaults=True)


def read_note(tags: tuple[str, ...]) -> tuple[Note, tuple[str, ...]]:
    """The note, and the other tags."""
    others = tuple(tag.encode(errors="replace").decode() for tag in tags if not tag.startswith(_PREFIX))
    for tag in tags:
        if tag.startswith(_PREFIX):
            return Note.model_validate_json(tag.removeprefix(_PREFIX)), others
    return Note(), others
