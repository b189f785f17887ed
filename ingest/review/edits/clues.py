"""Writing numbers and letters."""

from itertools import chain, repeat
from typing import Literal

from ingest.genres import find_genre
from ingest.model.board import Mark, Position
from ingest.notation.forms import Form
from ingest.review.draft import Edited
from ingest.review.edits.base import BaseEdit
from ingest.review.spelling import read_clues

MIDDLE = "middle"  # in place of a slot: the cell's main text, whatever its corners hold
_GLANCE = 0.05  # seconds: a genre refuses a board before it starts to solve it


class Write(BaseEdit):
    """Replace the texts of one place, or of one slot of it."""

    do: Literal["write"]
    at: Position
    text: str
    slot: str | None = None
    typed: bool = False  # key by key, so the last digit may be meant in place of those before it

    def on(self, draft: Edited) -> Edited:
        if self.typed and self.text.isdecimal():
            for start in range(len(self.text) - 1):
                longer, shorter = (self._written(draft, self.text[cut:]) for cut in (start, -1))
                if self._fits(longer, shorter):
                    return longer
            return self._written(draft, self.text[-1])
        return self._written(draft, self.text)

    def _fits(self, longer: Edited, shorter: Edited) -> bool:
        """As far as the number's size goes: 71 does not fit a 9 by 9 Sudoku, where 1 does."""
        genre = find_genre(longer.puzzle.genre)
        if genre is None:
            return True

        def refusal(draft: Edited) -> str | None:
            verdict = genre.judge(draft.board, draft.puzzle.variants, _GLANCE)
            return verdict.reason if verdict.status in ("invalid", "unsupported") else None

        return (refused := refusal(longer)) is None or refused == refusal(shorter)

    def _written(self, draft: Edited, text: str) -> Edited:
        form, grid = draft.form, draft.board.topology()
        slot = None if self.slot == MIDDLE else self.slot
        old = [
            mark
            for mark in draft.marks_at(self.at, "text")
            if self.slot is None or mark.slot == slot or (form and not form.accepts(mark, grid))
        ]
        typed = zip(
            (m.but(slot=slot) for m in read_clues(text, self.at)), chain(old, repeat(None)), strict=False
        )
        new = [_succeeding(before, mark, form) if before else mark for mark, before in typed]
        on_shade = [clue for clue in form.texts if clue.on_shade] if form else []
        needs_wall = any(clue.accepts(mark, grid) for clue in on_shade for mark in new)
        if form and needs_wall and len(form.shade_colors) == 1 and not draft.marks_at(self.at, "shade"):
            new.append(Mark(kind="shade", at=self.at, color=form.shade_colors[0]))
        return draft.exchanged(self.at, old, new)


def _succeeding(before: Mark, typed: Mark, form: Form | None) -> Mark:
    """A new number keeps the old one's arrow and colour if the genre has those; with none, its slot too."""
    direction = typed.direction or before.direction
    if form is None:
        return before.but(text=typed.text, direction=direction)
    color = before.color if any(before.color in clue.colors for clue in form.texts) else None
    return typed.but(direction=direction if form.has_pointing_clues else typed.direction, color=color)
