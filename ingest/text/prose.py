"""The rules and the answer key's instructions, among a section's paragraphs."""

import re
from collections.abc import Sequence

from ingest.layout.paragraphs import Paragraph
from ingest.layout.reader import Topic
from ingest.text.language import any_of, fold
from ingest.text.rules import speaks_of_grid
from ingest.text.sentences import vocabulary, vocabulary_of

_LONGEST_REFERENCE = 6  # words


def find_rules(paragraphs: Sequence[Paragraph]) -> str | None:
    """From "Rules:" on if that is printed, else the paragraphs that give orders; with what adds to them."""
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
            and (is_bare or not _is_chat(paragraph.text))
        )
        states_rule = (paragraph.reads_like_rules or _adds_rule(paragraph)) and topic not in ("key", "talk")
        if (
            any(kept)
            and vocabulary_of(paragraph.text) is not vocabulary_of(" ".join(kept))
            and len(paragraph.text) > 40
        ):
            states_rule = runs_on = False  # a hint in cipher, or a translation
        if paragraph.topic is None and not runs_on and _is_chat(paragraph.text):
            states_rule = states_rule and not kept and _has_order(paragraph.text)
        was_kept = states_rule or runs_on or (paragraph.topic == "note" and bool(kept or start == 0))
        if was_kept and _body(paragraph) not in kept:
            kept.append(_body(paragraph))
    rules = " ".join(filter(None, kept))
    is_elsewhere = any(map(_refers, kept)) and not speaks_of_grid(rules)
    return None if is_elsewhere else rules or None


def _refers(text: str) -> bool:
    """As "See March 17." and "Same as before." do."""
    is_short = len(text.split()) <= _LONGEST_REFERENCE
    return is_short and re.match(rf"\W*{any_of('refers')}", fold(text)) is not None


def find_foreign_prose(paragraphs: Sequence[Paragraph]) -> str | None:
    """Where no rules are to be seen, these may be rules."""
    texts = (p.text for p in paragraphs if p.topic is None and vocabulary_of(p.text) is not vocabulary())
    return " ".join(text for text in texts if not re.search(r"©|https?:|www\.", text)) or None


def find_key_instructions(paragraphs: Sequence[Paragraph]) -> str | None:
    return next((body for p in paragraphs if p.topic == "key" and (body := _body(p))), None)


def _body(paragraph: Paragraph) -> str:
    """Without the lead-in, unless that says something itself, as "Variant:" and "Masyu rules:" do."""
    lead_in = paragraph.lead_in
    if lead_in is None or lead_in.topic == "note":
        return paragraph.text
    is_bare = lead_in.topic != "rules" or re.match(rf"\W*{any_of('rules')}", fold(paragraph.text))
    return paragraph.text[lead_in.length :].strip() if is_bare else paragraph.text


def _adds_rule(paragraph: Paragraph) -> bool:
    """As "One of the numbers is false." does, although it gives no order."""
    text = paragraph.text
    return paragraph.topic is None and speaks_of_grid(text) and not vocabulary().is_chatty(text)


def _is_chat(text: str) -> bool:
    return (
        re.search(r"\b(?:I|I'm|I've|I'll|I'd|[Mm]y|[Tt]oday's|ROT13)\b", text.replace("’", "'")) is not None
    )


def _has_order(text: str) -> bool:
    return re.search(rf"(?:^|[.!:] ){any_of('orders')}", fold(text)) is not None
