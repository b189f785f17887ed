"""A puzzle's number as printed: "1.4", "B.2.10", "12,345", "1.4 - 1.6"."""

import re
from collections.abc import Callable
from functools import cache

from ingest.text.language import any_of, blanked, fold, words_for

_ID = r"(?:\d{1,3}(?:,\d{3})+|(?:[A-Z]{1,2}[.-]?)?\d{1,6}(?:\.\d{1,3}){0,3}[a-z]?)(?![a-zA-Z\d★☆*])"
_MOST_IN_A_RANGE = 100


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    word = rf"(?:{any_of('puzzle', 'solution')}|puzz\w\w)(?: to| for)?\.?"
    return (
        re.compile(
            rf"(?:(?:{word}|{any_of('difficulty')}) )?(?P<first>{_ID}) ?[-–—~]+ ?(?P<last>{_ID})[.:)]?"
        ),
        re.compile(rf"(?:{word} ?){{0,2}}[#(]? ?(?P<label>{_ID})(?! ?x ?\d)[.:)]?(?: ?[問题題番])?"),
        re.compile(rf"{word} (?P<label>[A-Z]|[IVX]+)\b[.:)]?"),
        re.compile(rf"(?:#|{word} ?#?) ?(?P<label>{_ID})(?! ?x ?\d)(?: ?[問题題番])?"),
        re.compile(rf"(?P<word>[^\W\d][^\d:,(]{{1,30}}?) (?P<label>{_ID})(?= ?(?:$|[:.(\[–—-]))"),
    )


def take_labels(text: str, is_genre: Callable[[str], bool]) -> tuple[tuple[str, ...], str]:
    """The labels, and the text without them."""
    # Words are matched in any case, but "A.1" and "4b" only in their own.
    folded = re.sub(
        r"\b[a-z]{1,2}(?=[.-]?\d)|\b(?:[a-z]|[ivx]+)\b", lambda m: text[m.start() : m.end()], fold(text)
    )
    ranged, leading, lettered, later, named = _patterns()
    if (match := ranged.match(folded)) and (labels := _count_up(match["first"], match["last"])):
        return labels, blanked(text, [match.span()], " ")
    if match := leading.match(folded) or lettered.match(folded) or later.search(folded):
        is_count = re.match(r" (?:stars?|mines|minutes?)\b| ?[★☆]", folded[match.end() :])
        return ((), text) if is_count else ((match["label"],), blanked(text, [match.span()], " "))
    match = named.match(folded)
    if not match or re.search(rf"{any_of('rounds', 'division')}|\buse\b", match["word"].lower()):
        return (), text
    if re.fullmatch(r"(?:19|20)\d\d", match["label"]):
        return (), text
    word = text[: match.end("word")]
    is_series = match["word"] in words_for("difficulty") or " " not in word
    keeps_word = is_series and not is_genre(word) and not re.match(any_of("example"), folded)
    return (text[: match.end()] if keeps_word else match["label"],), word + text[match.end() :]


def _count_up(first: str, last: str) -> tuple[str, ...]:
    start, end = re.fullmatch(r"(.*?)(\d+)", first), re.fullmatch(r"(.*?)(\d+)", last)
    if not (
        start and end and end[1] in ("", start[1]) and 0 < int(end[2]) - int(start[2]) < _MOST_IN_A_RANGE
    ):
        return ()
    return tuple(f"{start[1]}{number}" for number in range(int(start[2]), int(end[2]) + 1))
