"""Tell running text from headings and captions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ingest.geometry import Box
from ingest.layout.boxes import around, gap_across
from ingest.layout.lines import Line
from ingest.layout.reader import LeadIn, Reader, Topic
from ingest.layout.urls import URL

_NUMBERED_TITLE = re.compile(r"(?:\S+ )?#?[\d.]+ ?[-–—] ")
_FULL_STOPS = (".", "!", "?", "。", "！", "？")
_WIDEST_LEADING = 0.85  # type sizes between two lines of one paragraph


@dataclass(frozen=True, eq=False)
class Paragraph:
    lines: tuple[Line, ...]
    text: str
    lead_in: LeadIn | None
    reads_like_rules: bool

    @classmethod
    def of(cls, lines: Sequence[Line], reader: Reader) -> "Paragraph":
        joined = "\n".join(line.text for line in lines)
        joined = re.sub(r"(?i)\b(non|self|one)-\n", r"\1-", joined)
        text = re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", joined).replace("\n", " ")
        lead_in = reader.lead_in(lines[0].text)
        return cls(
            tuple(lines), text, lead_in, lead_in.topic == "rules" if lead_in else reader.gives_orders(text)
        )

    @property
    def box(self) -> Box:
        return around(line.box for line in self.lines)

    @property
    def topic(self) -> Topic | None:
        return self.lead_in.topic if self.lead_in else None


def split_prose(lines: Sequence[Line], reader: Reader) -> tuple[list[Paragraph], list[Line]]:
    """The paragraphs, and the short lines that belong to none."""
    runs: list[list[Line]] = []
    short = []
    for line in lines:
        is_prose = _is_prose(line, reader)
        before = next(
            (run for run in reversed(runs[-8:]) if _continues(run[-1], line, is_prose, reader)), None
        )
        if before:
            before.append(line)
        elif is_prose:
            runs.append([line])
        else:
            short.append(line)
    return [Paragraph.of(run, reader) for run in runs], short


def _is_prose(line: Line, reader: Reader) -> bool:
    text = line.text
    if line.sideways:
        return False
    if lead_in := reader.lead_in(text):
        # "Answer Key: 21, 31" is a caption, and "Answer Key" alone may head the solutions.
        return (
            lead_in.topic != "key"
            or bool(re.search("[a-z]{2}", text[lead_in.length :]))
            or text.endswith(":")
        )
    words = re.findall(r"(?<![\w.'’-])[^\W\d_][\w'’-]*", URL.sub("", text))
    small = sum(word.islower() and (len(word) > 1 or word == "a") for word in words)
    is_caption = _NUMBERED_TITLE.match(text) or (text.istitle() and small == 0)
    if len(words) < 9 and (is_caption or (text[0].isupper() and reader.starts_caption(line.words[0].text))):
        return False
    if re.search(r"[。，、].{8}|.{8}。", text):  # Chinese and Japanese have no spaces and no small letters
        return True
    if _ends_sentence(text) and small >= 2:
        return True
    return small >= 4 and small >= len(words) / 2 and not (line.style.bold and reader.heading(text).date)


def _ends_sentence(text: str) -> bool:
    return text.rstrip(')"”').endswith(_FULL_STOPS)


def _continues(last: Line, line: Line, is_prose: bool, reader: Reader) -> bool:
    size = last.style.size
    gap = line.box[1] - last.box[3]
    if line.sideways or not -size / 2 <= gap < 2.5 * size or gap_across(last.box, line.box) > 0:
        return False
    if reader.lead_in(line.text):
        return False
    if (lead_in := reader.lead_in(last.text)) and lead_in.length >= len(last.text):  # a subheading
        return is_prose
    if gap > _WIDEST_LEADING * size or not 0.8 < line.style.size / size < 1.2:
        return False
    if line.style.bold and not last.style.bold and reader.heading(line.text).date:
        return False
    if not is_prose and ":" in line.text and (said := reader.heading(line.text)).key and said.role:
        return False  # "Example: 21, 3" under the instructions for a key
    is_open = not _ends_sentence(last.text) and not URL.search(last.text)
    return is_prose or is_open or line.text.endswith(".")
