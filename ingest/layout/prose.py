"""Tell running text from headings and captions, and rules from the talk around them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from ingest.geometry import Box
from ingest.layout.boxes import around, gap_across
from ingest.layout.lines import Line
from ingest.layout.urls import URL

Topic = Literal["rules", "note", "key", "talk"]

_LEAD_INS: dict[Topic, str] = {
    "key": r"(?:answer|solution) ?(?:key|code|format|entry|string|submission)s?|answer(?= ?:)",
    "rules": r"(?:[\w-]+ ){0,3}(?:rules?|instructions?)(?= ?:)"
    r"|rules|ruleset|how to (?:play|solve)|object(?:ive)?|goal",
    "note": r"(?:\w+ )?(?:notes?|clarification)|variant|variation|twist",
    "talk": r"history|background|origins?|trivia|about|tips?|hint|strategy|sources?|commentary",
}
_LEAD_IN = re.compile(
    r"\W*(?:"
    + "|".join(f"(?P<{topic}>{words})" for topic, words in _LEAD_INS.items())
    + r") ?(?::|[–—-] |$)\s*",
    re.IGNORECASE,
)
_ORDER = re.compile(
    r"(?:^|[.!:)•] ?|\b(?:is|are) to )(?:place|shade|draw|divide|fill|insert|connect|locate|enter|put|blacken"
    r"|colou?r|write|find|paint|separate|split|partition|dissect|remove|complete|link|join|add|mark|apply)\b"
    r"|\b(?:must|cannot|may not|rules apply)\b|\w rules[.,]"
)
_PUZZLE_NOUN = re.compile(
    r"\b(?:cell|grid|square|loop|region|row|column|clue|digit|dot|rule|circle|line|path)s?\b"
)
_CAPTION_START = re.compile(r"By |(?:Puzzle )?#?[\d.]+ ?[-–—] ")
_WIDEST_LEADING = 0.85  # type sizes between two lines of one paragraph


@dataclass(eq=False)
class Paragraph:
    lines: list[Line] = field(default_factory=list)

    @property
    def box(self) -> Box:
        return around(line.box for line in self.lines)

    @property
    def text(self) -> str:
        joined = "\n".join(line.text for line in self.lines)
        joined = re.sub(r"(?i)\b(non|self|one)-\n", r"\1-", joined)
        return re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", joined).replace("\n", " ")

    @property
    def topic(self) -> Topic | None:
        """As its first words announce it: "Rules:", "Answer Key:", "History"."""
        lead_in = _LEAD_IN.match(self.lines[0].text)
        return next((topic for topic in _LEAD_INS if lead_in and lead_in[topic]), None)

    @property
    def body(self) -> str:
        """Without the lead-in, unless that says something itself, as "Variant rules:" does."""
        lead_in = _LEAD_IN.match(self.lines[0].text)
        if lead_in is None or self.topic == "note" or (self.topic == "rules" and " " in lead_in["rules"]):
            return self.text
        return self.text[lead_in.end() :].strip()

    @property
    def reads_like_rules(self) -> bool:
        if self.topic is not None:
            return self.topic == "rules"
        text = self.text.casefold()
        return bool(_ORDER.search(text) and _PUZZLE_NOUN.search(text))


def split_prose(lines: Sequence[Line]) -> tuple[list[Paragraph], list[Line]]:
    """The paragraphs, and the short lines that belong to none."""
    paragraphs: list[Paragraph] = []
    short = []
    for line in lines:
        is_prose = _is_prose(line)
        before = next((p for p in reversed(paragraphs[-8:]) if _continues(p, line, is_prose)), None)
        if before:
            before.lines.append(line)
        elif is_prose:
            paragraphs.append(Paragraph([line]))
        else:
            short.append(line)
    return paragraphs, short


def _is_prose(line: Line) -> bool:
    if line.sideways:
        return False
    if lead_in := _LEAD_IN.match(line.text):
        rest = line.text[lead_in.end() :]
        # "Answer Key: 21, 31" is a caption, and "Answer Key" alone may head the solutions.
        return lead_in["key"] is None or re.search("[a-z]{2}", rest) is not None or line.text.endswith(":")
    words = re.findall(r"(?<![\w.'’-])[^\W\d_][\w'’-]*", URL.sub("", line.text))
    small = sum(word.islower() and (len(word) > 1 or word == "a") for word in words)
    if _CAPTION_START.match(line.text) and len(words) < 9:
        return False
    is_sentence = line.text.rstrip(')"”').endswith((".", "!", "?")) and small >= 2
    return is_sentence or (small >= 4 and small >= len(words) / 2)


def _continues(paragraph: Paragraph, line: Line, is_prose: bool) -> bool:
    last = paragraph.lines[-1]
    size = last.style.size
    gap = line.box[1] - last.box[3]
    if line.sideways or gap < -size / 2 or gap_across(last.box, line.box) > 0 or _LEAD_IN.match(line.text):
        return False
    if _LEAD_IN.fullmatch(last.text):  # a subheading
        return is_prose and gap < 2.5 * size
    if gap > _WIDEST_LEADING * size or not 0.8 < line.style.size / size < 1.2:
        return False
    is_open = not last.text.rstrip(')"”').endswith((".", "!", "?")) and not URL.search(last.text)
    return is_prose or is_open or line.text.endswith(".")


def find_rules(paragraphs: Sequence[Paragraph]) -> str | None:
    """From "Rules:" on if that is printed, else the paragraphs that give orders; with their notes."""
    start = next((n for n, paragraph in enumerate(paragraphs) if paragraph.topic == "rules"), 0)
    kept: list[str] = []
    topic: Topic | None = None
    was_kept = False
    for paragraph in paragraphs[start:]:
        topic = paragraph.topic or topic
        is_bare = bool(kept) and not kept[-1]
        runs_on = (
            was_kept
            and paragraph.topic is None
            and (is_bare or not paragraph.text[0].isalpha() or paragraph.text[0].islower())
        )
        gives_orders = paragraph.reads_like_rules and topic not in ("key", "talk")
        was_kept = gives_orders or runs_on or (paragraph.topic == "note" and bool(kept or start == 0))
        if was_kept and paragraph.body not in kept:
            kept.append(paragraph.body)
    return " ".join(filter(None, kept)) or None


def find_key_instructions(paragraphs: Sequence[Paragraph]) -> str | None:
    return next((p.body for p in paragraphs if p.topic == "key" and p.body), None)
