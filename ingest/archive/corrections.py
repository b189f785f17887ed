"""The file of a person's decisions about one grid or problem. Extraction never changes what it holds."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field

from ingest.archive import jsonfile
from ingest.archive.decision import Decision
from ingest.geometry import Box
from ingest.model.board import Record
from ingest.model.document import Problem, Puzzle, Source
from ingest.model.errors import InputError


def _decisions(description: str) -> Any:
    return Field((), exclude_if=lambda decisions: not decisions, description=description)


class Correction(Record):
    """No decision ever leaves it."""

    format: Literal["puzzle-ingest-correction/1"] = "puzzle-ingest-correction/1"
    anchor: Source
    problem: Problem | None = Field(None, description="The problem that it dismisses, or that `grid` solves")
    grid: Puzzle | None = Field(None, description="A grid that a person added, as it was first read")
    crop: Box | None = Field(None, description="What the added grid's picture covers")
    decision: Decision | None = Field(None, description="The one that stands; none once all are undone")
    earlier: tuple[Decision, ...] = _decisions("Oldest first, for undo")
    undone: tuple[Decision, ...] = _decisions("Taken back, the next for redo last")
    set_aside: tuple[Decision, ...] = _decisions("Taken back, and then followed by another decision")

    @property
    def standing(self) -> tuple[Decision, ...]:
        return (*self.earlier, self.decision) if self.decision else ()

    @property
    def history(self) -> list[Decision]:
        """Every decision, oldest first."""
        every = (*self.standing, *reversed(self.undone), *self.set_aside)
        return sorted(every, key=lambda decision: decision.made or "")

    def then(self, decision: Decision) -> Self:
        return self.but(
            decision=decision, earlier=self.standing, undone=(), set_aside=(*self.set_aside, *self.undone)
        )

    def undo(self) -> Self:
        if self.decision is None:
            return self
        before = self.earlier[-1] if self.earlier else None
        return self.but(decision=before, earlier=self.earlier[:-1], undone=(*self.undone, self.decision))

    def redo(self) -> Self:
        if not self.undone:
            return self
        return self.but(decision=self.undone[-1], earlier=self.standing, undone=self.undone[:-1])


def load_correction(path: Path | None) -> Correction | None:
    """None for one that is missing or damaged. Listing the archive reports the damage."""
    try:
        return jsonfile.load(Correction, path) if path else None
    except InputError:
        return None
