"""Layout knows no word of any language. It asks a reader what kind of line it has before it."""

import re
from dataclasses import dataclass
from typing import Literal, Protocol

from ingest.layout.lines import Line
from ingest.model.heading import Heading

Topic = Literal["rules", "note", "key", "talk"]


@dataclass(frozen=True)
class LeadIn:
    """The first words of a paragraph, where they announce it: "Rules:", "Answer Key:", "History"."""

    topic: Topic
    length: int


class Reader(Protocol):
    def heading(self, text: str, *, may_name_author: bool = True) -> Heading: ...

    def lead_in(self, text: str) -> LeadIn | None: ...

    def starts_caption(self, word: str) -> bool:
        """As "Puzzle", "Example" and "By" do."""

    def gives_orders(self, text: str) -> bool:
        """As rules do."""

    def heads_rules(self, name: str, text: str) -> bool:
        """Whether bold words at the start of a paragraph are a genre's name, and the rest its rules."""

    def are_other_rules(self, text: str, earlier: str) -> bool: ...

    def mentions_example(self, text: str) -> bool: ...


@dataclass(frozen=True, eq=False, kw_only=True)
class Phrase(Heading):
    """A short line, with what it says."""

    line: Line

    @classmethod
    def of(cls, line: Line, reader: Reader, *, may_name_author: bool = True) -> "Phrase":
        return cls(line=line, **vars(reader.heading(line.text, may_name_author=may_name_author)))

    @property
    def is_plain(self) -> bool:
        """It names a genre and nothing more."""
        return self.named is not None and self.named.is_plain

    @property
    def looks_like_a_name(self) -> bool:
        """Short, with a capital, and no sentence or list."""
        if not self.is_telling or re.search(r"[!?]$|, \D.*, \D", self.name):
            return False
        return self.is_plain or (len(self.name.split()) <= 5 and not self.name[0].islower())

    @property
    def shape(self) -> tuple[bool, ...]:
        """Headings of one rank have the same parts."""
        return bool(self.labels), bool(self.author), bool(self.key), bool(self.date), self.line.sideways
