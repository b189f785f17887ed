"""All that an archive holds of one puzzle or one problem."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ingest.archive.corrections import Correction, load_correction
from ingest.archive.decision import Decision
from ingest.archive.entry import Entry
from ingest.geometry import Box
from ingest.model.document import Problem, Puzzle, Source


@dataclass(frozen=True)
class CropFile:
    path: Path  # a PNG
    box: Box  # what it covers, in the units of `source.bbox`


@dataclass(frozen=True, kw_only=True)
class _Kept:
    id: str
    source_key: str
    crop: CropFile | None = None
    correction_file: Path | None = None

    @cached_property
    def correction(self) -> Correction | None:
        return load_correction(self.correction_file)

    @property
    def decision(self) -> Decision:
        """The one that stands, or one that says nothing."""
        return (self.correction and self.correction.decision) or Decision()


@dataclass(frozen=True, kw_only=True)
class Held(_Kept):
    puzzle: Puzzle  # with its correction applied
    reading: Puzzle  # as extracted, or as added

    @property
    def source(self) -> Source:
        return self.reading.source or Source()

    @property
    def rejected(self) -> bool:
        return self.decision.not_a_puzzle

    @property
    def entry(self) -> Entry:
        return Entry.of(self.puzzle)._replace(rejected=self.rejected, dismissed=self.decision.dismissed)

    @property
    def revision(self) -> str:
        """It changes with anything that saving an older copy would overwrite."""
        content = self.puzzle.model_dump_json(exclude={"verdict", "checks", "answer_key", "printed_solution"})
        return hashlib.sha256(f"{self.rejected} {content}".encode()).hexdigest()[:16]


@dataclass(frozen=True, kw_only=True)
class HeldProblem(_Kept):
    problem: Problem
    state: str  # open, dismissed or solved

    @property
    def source(self) -> Source:
        return self.problem.source
