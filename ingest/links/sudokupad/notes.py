"""The words that travel with a puzzle: in `metadata`, or in cages whose value reads `title: ...`."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

# In our own links this says that the variants are all that the rules come to. Editors drop it on saving.
RULES_JUDGED = "puzzle-ingest"
VARIANTS = "puzzle-ingest-variants"  # their ids, since the format has no key for many

_NOT_RULES = frozenset(
    {"title", "author", "rules", "solution", "source", "msgcorrect", "msgincorrect", "msgvalid", "msginvalid"}
    | {"msgunknown", RULES_JUDGED, VARIANTS}
)
_NOTE = re.compile(r"(\w+):\s*(.*)", re.DOTALL)
_PLACEHOLDERS = ("Untitled", "Unknown", "No rules provided")


def is_note(value: str, has_cells: bool) -> bool:
    """f-puzzles can't save a cage without a cell, so setters hide their notes on one."""
    note = _NOTE.fullmatch(value)
    return note is not None and (note[1] in _NOT_RULES or not has_cells)


class Notes:
    def __init__(self, cage_values: Iterable[str], metadata: Mapping[str, Any] | None) -> None:
        self._notes: dict[str, Any] = {}
        for note in filter(None, map(_NOTE.fullmatch, cage_values)):
            name, words = note.groups()
            self._notes[name] = f"{self._notes[name]}\n{words}" if name in self._notes else words
        self._notes |= {"title" if name == "t" else name: value for name, value in (metadata or {}).items()}

    def words(self, name: str) -> str | None:
        note = self._notes.get(name)
        words = "\n".join(map(str, note)) if isinstance(note, list) else str(note or "")
        return None if not words or words in _PLACEHOLDERS or words.startswith(_PLACEHOLDERS[-1]) else words

    @property
    def switches(self) -> set[str]:
        """The names of the notes that may change the rules."""
        return {name for name, value in self._notes.items() if value and name not in _NOT_RULES}
