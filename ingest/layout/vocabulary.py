"""Words that stand beside a genre's name."""

import re


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


MONTHS = _set("january february march april may june july august september october november december")
_DATES = MONTHS | _set(
    "jan feb mar apr jun jul aug sep sept oct nov dec "
    "monday tuesday wednesday thursday friday saturday sunday daily weekly monthly today day week"
)
_SIZES = _set("mini tiny small medium large big giant jumbo huge supersized supersize sized size xl")
DIFFICULTIES = _set(
    "easy easier easiest novice beginner beginners basic gentle moderate intermediate normal advanced "
    "hard harder hardest tough tricky difficult challenging challenge challenger expert master fiendish "
    "evil diabolical insane extreme very difficulty level "
    "facile moyen difficile leicht mittel schwer schwierig facil medio dificil"
)
_PLAIN = _set("classic classics classical standard regular vanilla plain original traditional ordinary")
# What a grid is called by its place in a booklet.
PARTS = _set(
    "puzzle puzzles problem problems grid grids example examples sample practice warmup warm up bonus "
    "solution solutions solved answer answers genre type round part section set book booklet volume vol "
    "page no nr points point pts pt marks rules instructions continued cont contd title test use penpa"
)
_JOINERS = _set("a b c i ii iii iv the an of to for and my first another")

HARMLESS = _DATES | _SIZES | DIFFICULTIES | _PLAIN | PARTS | _JOINERS
NAME_PARTS = _set("no easy first big point points")  # harmless alone, but "No Three" is a name
FRONT_MATTER = _set(
    "introduction contents credits acknowledgements notation scoring competition contest championship "
    "schedule prizes foreword preface hints hint welcome submission tournament"
)

_MONTH = "(?:" + "|".join(f"{month[:3]}(?:{month[3:]}|t?\\.)?" for month in sorted(MONTHS)) + ")"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_DAYS = rf"{_DAY}(?: ?[-–] ?{_DAY})?"
DATE = re.compile(
    rf"\b(?:{_DAYS} {_MONTH},? \d{{4}}|{_MONTH} {_DAYS}(?:,? \d{{4}})?|{_MONTH},? \d{{4}}"
    r"|\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})\b",
    re.IGNORECASE,
)

# By their letters alone. A variant that is not here is "unknown", which is as safe.
VARIANT_WORDS = {
    "antiknight": "anti-knight",
    "antiking": "anti-king",
    "nonconsecutive": "non-consecutive",
    "diagonal": "diagonal",
    "killer": "killer",
    "thermo": "thermo",
    "arrow": "arrow",
    "kropki": "kropki",
    "sandwich": "sandwich",
    "toroidal": "toroidal",
    "cipher": "cipher",
    "liar": "liar",
}
