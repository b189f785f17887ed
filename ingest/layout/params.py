"""Numbers and letters that the words fix for a puzzle: stars, letters, highest digit, mines."""

import re
from string import ascii_uppercase

_NUMBERS = {word: n for n, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)}
_COUNT = rf"(\d|{'|'.join(_NUMBERS)})"
_TO = r" ?(?:[-–—~]|\.\.+|to|through|thru) ?"

_STARS = re.compile(rf"(?i)(?<![\w.]){_COUNT}[ -]?(?:stars?\b|[★☆⭐])|\bstars? ?[:=] ?(\d)\b")
# "No two stars touch" counts nothing.
_NO_COUNT = re.compile(r"(?i)\b(?:no|any|between|than|most|if) $")
_LETTER_RANGE = re.compile(rf"\bA{_TO}([B-J])\b")
_LETTER_LIST = re.compile(
    r"\bA(?:,? (?:and |or )?[B-J]\b|,[B-J]\b){2,}|(?:(?<=letters )|(?<=[(\[{]))ABC[D-J]*\b"
)
_MAX = re.compile(
    rf"(?i)(?:^|[(\[{{]|\b(?:digits?|numbers?|use|using|from|range):? )1{_TO}(\d{{1,2}})\b(?![.]\d)"
)
_TOTAL = re.compile(r"(?i)(?<![\w.])(\d{1,3}) mines\b|\bmines ?[:=] ?(\d{1,3})\b")


def stated_params(text: str) -> dict[str, int | str]:
    """Only what the text says one way: "two stars (one star in the example)" fixes nothing."""
    stars = [m[1] or m[2] for m in _STARS.finditer(text) if not _NO_COUNT.search(text[: m.start()][-10:])]
    ranges = [ascii_uppercase[: ascii_uppercase.index(last) + 1] for last in _LETTER_RANGE.findall(text)]
    lists = ["".join(re.findall("[A-J]", listed)) for listed in _LETTER_LIST.findall(text)]
    found: dict[str, set[int | str]] = {
        "stars": {_NUMBERS.get(count.casefold()) or int(count) for count in stars},
        "letters": {*ranges, *lists},
        "max": {int(highest) for highest in _MAX.findall(text)},
        "total": {int(before or after) for before, after in _TOTAL.findall(text)},
    }
    return {name: values.pop() for name, values in found.items() if len(values) == 1}
