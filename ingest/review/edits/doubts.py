"""Edits that answer a doubt."""

from typing import Literal

from ingest.model.board import Position
from ingest.model.document import Suggestion
from ingest.model.errors import InputError
from ingest.review.draft import Edited
from ingest.review.edits.base import BaseEdit


class Accept(BaseEdit):
    """Take one of a doubt's suggestions."""

    do: Literal["accept"]
    at: Position | None = None
    suggestion: Suggestion

    def on(self, draft: Edited) -> Edited:
        remove, add = self.suggestion.remove, self.suggestion.add
        if remove and remove not in draft.board.marks:
            raise InputError("stale-suggestion", "The mark that this would change is no longer on the board.")
        doubts = [doubt for doubt in draft.puzzle.doubts if self.suggestion not in (doubt.suggestions or ())]
        return draft.changed(doubts=doubts).exchanged(self.at, filter(None, [remove]), filter(None, [add]))


class Keep(BaseEdit):
    """The place is right as it was read. Ink that could not be read there is no clue."""

    do: Literal["keep"]
    at: Position

    def on(self, draft: Edited) -> Edited:
        return draft.exchanged(self.at, ())
