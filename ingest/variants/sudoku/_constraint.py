"""What a constraint's file declares beyond any variant's: its marks, and how rules speak of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ingest.geometry import Place
from ingest.notation.forms import Borders, Cages, Clue, Decoration, Form, Symbols, Text
from ingest.variants._variant import Variant


@dataclass(frozen=True, kw_only=True)
class Constraint(Variant):
    marks: tuple[Clue, ...] = ()
    # A sentence states the rule if it fits a cue: patterns joined by ` & `, each of which starts some word
    # of it, or after `!` none. `{n}` is the grid's size, and `{half}` is half of that, rounded up.
    cues: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()  # the cues of sentences that only explain it
    words: str = ""  # what such a sentence may say besides the words of the statements
    same_as: str | None = None  # the usual id of this rule

    def under_key(self, key: str, name: str) -> "Constraint":
        """The same rule under a rare key of f-puzzles. Fingerprints hold that key, so it stays an id."""
        summary = f"The same as {self.id}, from an f-puzzles link that has it under this key."
        return replace(self, id=key, names=(name,), summary=summary, cues=(), same_as=self.id)

    def __post_init__(self) -> None:
        if self.marks:
            object.__setattr__(self, "form", self._with_marks)
            object.__setattr__(self, "fits", self._is_told_from)

    def _with_marks(self, form: Form) -> Form:
        form += Form(*self.marks)
        # Where clues point, a tint would pass for a clue without a number.
        return form.but(decoration=form.decoration & ~Decoration.TINT) if form.has_pointing_clues else form

    def _is_told_from(self, form: Form) -> bool:
        return _haunts(self.marks).isdisjoint(_haunts(form.clues))


def _haunts(clues: Iterable[Clue]) -> set[object]:
    """Where on a board such clues are, leaving out givens and borders."""
    haunts: set[object] = set()
    for clue in clues:
        if isinstance(clue, Text):
            haunts.update(clue.on & ~Place.CELL, [Cages] * (clue.of_region or any(clue.slots)))
        elif isinstance(clue, Symbols):
            haunts.update(clue.on)
        elif not isinstance(clue, Borders):
            haunts.add(type(clue))
    return haunts
