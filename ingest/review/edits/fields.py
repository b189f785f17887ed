"""Edits of what is said of a puzzle."""

from typing import Literal

from ingest.archive.judging import named
from ingest.checks.solution import PARAMS_ASSUMED
from ingest.curation.details import read_details
from ingest.model.errors import InputError
from ingest.params import find_param
from ingest.review.draft import Edited
from ingest.review.edits.base import BaseEdit
from ingest.review.spelling import read_param


class SetGenre(BaseEdit):
    """Read all that is drawn as this genre's clues, as extraction would have."""

    do: Literal["genre"]
    genre: str | None  # an id or a name

    def on(self, draft: Edited) -> Edited:
        chosen = read_details({"genre": self.genre})
        puzzle = named(draft.puzzle.but(**chosen), chosen["genre"])
        return draft.holding(puzzle).reinterpreted(keep_variants="variants" in chosen)


class SetRole(BaseEdit):
    do: Literal["role"]
    role: Literal["puzzle", "example", "solution"]

    def on(self, draft: Edited) -> Edited:
        changed = draft.changed(role=self.role)
        # A solution grid is kept as drawn, and has yet to be read as clues.
        return changed.reinterpreted() if draft.puzzle.role == "solution" else changed


class SetVariants(BaseEdit):
    do: Literal["variants"]
    text: str

    def on(self, draft: Edited) -> Edited:
        return draft.changed(**read_details({"variants": self.text})).reinterpreted()


class SetDetail(BaseEdit):
    do: Literal["detail"]
    name: Literal["label", "title", "author", "date", "points"]
    text: str

    def on(self, draft: Edited) -> Edited:
        return draft.holding(draft.puzzle.but(**read_details({self.name: self.text})))


class SetParam(BaseEdit):
    do: Literal["param"]
    name: str
    text: str  # empty for none

    def on(self, draft: Edited) -> Edited:
        params = {name: value for name, value in draft.board.params.items() if name != self.name}
        if self.text.strip():
            params[self.name] = read_param(self.name, self.text)
            if (param := find_param(self.name)) and not param.fits(params[self.name]):
                raise InputError(
                    "bad-param", f"That is not how to write the {self.name}. Try {param.spell(param.example)}"
                )
        doubts = [doubt for doubt in draft.puzzle.doubts if doubt.code != PARAMS_ASSUMED]
        return draft.changed(board=draft.board.but(params=params), doubts=doubts)
