"""What a contest's answer key instructions ask for. A wording that is not clearly known asks for nothing."""

import re
from dataclasses import dataclass
from typing import Literal

Lanes = Literal["marked", "rows", "columns", "dots"]

_DARK = r"(?:shaded|black(?:ened)?|filled|colou?red|painted|water|occupied|dark|wall|ocean|sea)"
_LIGHT = r"(?:un-?shaded|non-?shaded|white|unfilled|empty|unoccupied|air)"
_EITHER = r"(?: (?:\w+ ){0,2}(?:and|or|&) (?:\w+ ){0,2}| ?/ ?)"
_THINGS = r"(?:(?:light ?)?bulbs?|lights?|lamps?|stars?|mines?|tents?|objects?|triangles?|ship \w+)"
_RUN = r"(?:group|block|run|segment|stretch|section|piece|part)"
_PATH = r"(?:loop|line|path)s?"
_REGION = r"(?:regions?|areas?|rooms?|galax\w+|rectangles?|\w+ominoe?s?|borders|shapes?)"
_ENTRIES = r"(?:contents?|digits?|numbers|letters|values|entries|(?:number|letter) (?:in|of) (?:each|every))"
_MEASURES = r"(?:lengths|number of (?!each|every)|how many|positions?|first|largest|highest)"
_NUMBER_OF = r"\b(?:number|count)s? of ((?:[\w-]+ )?)"

# Roundabout ways to say "contents" and "lengths", put in that word before a method is looked for.
_PARAPHRASES = (
    (rf"\b(?:area|size)s? of the {_REGION} (?:\w+ ){{0,2}}(?:each|every) (?:cell|square)", "contents"),
    (rf"\b(?:each|every) (?:cell|square)\b.*\b(?:area|size) of (?:its|the) {_REGION}", "contents"),
    (r"\b(?:sizes?|widths?|length)\b", "lengths"),
    (rf"{_NUMBER_OF}(?:consecutive|contiguous|continuous|adjacent|connected)", r"lengths \1"),
    (rf"{_NUMBER_OF}(?:cells|squares) (?:in|of|\w+ to) (?=[\w ]*(?:{_RUN}|{_REGION}))", r"lengths \1"),
)
# These show in the small print, wherever that stands.
_LEGENDS = {
    "loop-shapes": r"\bi\b.*\bstraight.*\bl\b.*\bturn",
    "domino-directions": r"\bh\b.*\bhorizontal.*\bv\b.*\bvertical",
    "bridges": r"\b0\b.*\bno bridge.*\b2\b.*\bbridges",
}
# In the order in which they are tried.
_WORDINGS = {
    "shaded-and-unshaded-runs": rf"lengths.*\b(?:{_DARK}{_EITHER}{_LIGHT}|{_LIGHT}{_EITHER}{_DARK})\b",
    "unshaded-runs": rf"lengths(?:(?!\b{_DARK}\b).)*\b{_LIGHT}\b",
    "shaded-runs": rf"lengths.*\b{_DARK}\b",
    "inside-and-outside-runs": rf"lengths.*\b(?:inside{_EITHER}outside|outside{_EITHER}inside)\b",
    "inside-runs": r"lengths.*\b(?:(?:inside|within|enclosed by) the (?:loop|cave)|interior)\b",
    "loop-segments": rf"lengths.*\b(?:{_PATH} {_RUN}|{_RUN}s? of (?:the )?{_PATH}|horizontal {_PATH})",
    "region-runs": rf"lengths.*\b{_REGION}\b",
    "first-object": rf"\b(?:column|position)\b.*\b(?:first|left-? ?most)\b.*\b{_THINGS}"
    rf"|\bfirst column from the left\b.*\b{_THINGS}",
    "count": rf"(?:number of|count(?: of| the)*|how many) (?:{_THINGS}|{_DARK} (?:cells|squares))(?! {_RUN})",
    "cell-contents": rf"^(?!.*\b{_MEASURES}\b).*\b{_ENTRIES}\b",
}
# Words that ask for something that no method here gives.
_FOREIGN = re.compile(
    r"\b(?:sum|product|diagonals?|coordinates?|turns?|corners?|shortest|smallest|right-?most|circled|lettered"
    r"|except|excluding|parity|odd|even|alphabetical\w*|bottom to top|right to left|followed by the number)\b"
)
_ORDER = re.compile(r"\b(?:enter|write|give|submit|list|type|report|record|count|read|provide|input)\b")
_SMALL_PRINT = re.compile(
    r";|,? \b(?:or (?:an? )?\W?[0x]\b|if|use|using|with (?:an? )?\W?[0x]\b|ignoring|including)"
)

_SIGN = r"""(?<![\w'’])["'“‘]?([x0o-])["'”’]?(?![\w-])"""
_EMPTY = r"(?:empty|blank|black|shaded|unused|unnumbered|without|no (?:number|digit|letter))"
_NAMED_BLANK = re.compile(
    rf"{_SIGN} (?:for|to|if|in|where)\b[^.,]*{_EMPTY}"
    rf"|{_EMPTY}[^.]*?\b(?:as|with|by|use|enter|write) (?:an? )?{_SIGN}"
)
_NO_BLANKS = re.compile(rf"\b(?:ignor|skip|omit|disregard|leave out)\w* [^.]*\b{_EMPTY}")
_EXAMPLE_KEY = re.compile(
    r"(?i:\bexample(?: answer| key| solution)*:|\b(?:the|this) example\b[^.]*?(?: is| would be| will be|:):?)"
    r""" ["“]?([\dA-Z]+(?:[,;] ?[\dA-Z]+)*)["”]?(?:\.|$)"""
)


@dataclass(frozen=True)
class Wording:
    methods: tuple[str, ...]  # that the words allow, likeliest first
    lanes: Lanes
    only_longest: bool
    whole_numbers: bool  # in place of their last digits
    blank: str | None  # what stands for an empty cell, if the words say


def read_wording(instructions: str) -> Wording:
    words = " ".join(instructions.lower().split())
    request = _request(words)
    methods = [name for name, pattern in _WORDINGS.items() if re.search(pattern, request)]
    if legends := [name for name, pattern in _LEGENDS.items() if re.search(pattern, words)]:
        methods = legends
    elif _FOREIGN.search(words):
        methods = []
    named = _NAMED_BLANK.search(words)
    return Wording(
        tuple(methods),
        _lanes(words),
        only_longest=bool(re.search(r"\b(?:longest|largest|biggest)\b", request)),
        whole_numbers=bool(re.search(r"\bboth digits\b|\bin full\b", words)),
        blank=(named[1] or named[2]).upper() if named else "" if _NO_BLANKS.search(words) else None,
    )


def example_key(instructions: str) -> str | None:
    """Instructions may end with the key of their example."""
    found = _EXAMPLE_KEY.search(instructions)
    return found[1] if found else None


def _request(words: str) -> str:
    """The sentence that says what to enter, without its asides and its small print on how to write it."""
    sentences = re.split(r"\. ", re.sub(r" ?\([^()]*\)", "", words))
    sentence = next(filter(_ORDER.search, sentences), sentences[0])
    request = _SMALL_PRINT.split(sentence)[0]
    for pattern, plain in _PARAPHRASES:
        request = re.sub(pattern, plain, request)
    return request


def _lanes(words: str) -> Lanes:
    if re.search(r"\bdotted cells?\b", words):
        return "dots"
    every = re.search(r"\b(?:each|every|all(?: the)?) (row|column)s?\b", words)
    if every is None or re.search(r"\b(?:marked|indicated|designated|arrow|highlighted)", words):
        return "marked"
    return "rows" if every[1] == "row" else "columns"
