"""What an archive keeps of one source: its document, how that was made, and its crops."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Self

from pydantic import Field, StringConstraints, model_validator

from ingest.geometry import Box
from ingest.model.board import Record
from ingest.model.document import Document

# Both become file names, so nothing else may pass for one.
_SHA256, _ID = r"^[0-9a-f]{64}$", r"^[0-9A-Za-z_-]{1,64}$"
Sha256 = Annotated[str, StringConstraints(pattern=_SHA256)]
PuzzleId = Annotated[str, StringConstraints(pattern=_ID)]

IMPORTED = {"imported": True}  # the options of a source that came from a document, and not from its own file


def is_sha256(text: str | None) -> bool:
    return re.fullmatch(_SHA256, text or "") is not None


def is_id(text: str | None) -> bool:
    return re.fullmatch(_ID, text or "") is not None


class Provenance(Record):
    """A source is read again only when one of these would change."""

    input: str
    sha256: Sha256
    version: str
    options: dict[str, Any]
    settled: bool = Field(description="False when the same run could do better: a crash, a timeout")


class SourceFile(Document):
    """A document that any reader of the format can open, with two more fields."""

    provenance: Provenance
    crops: dict[PuzzleId, Box] = Field({}, description="What each crop covers, in the units of its bbox")

    @model_validator(mode="after")
    def _every_puzzle_is_placed(self) -> Self:
        if not all(is_id(puzzle.id) and puzzle.source for puzzle in self.puzzles):
            raise ValueError("a puzzle has no source, or no id of letters and digits")
        return self

    def document(self) -> Document:
        return Document(publications=self.publications, puzzles=self.puzzles, problems=self.problems)


@dataclass(frozen=True)
class Crop:
    png: bytes = field(repr=False)
    box: Box


@dataclass(frozen=True)
class Extraction:
    """What a worker hands back for one input."""

    document: Document
    crops: Mapping[str, Crop] = field(default_factory=dict)  # by the id of a puzzle or a problem
    is_import: bool = False  # the input was itself a document
