"""What a short line says: "Puzzle 1.4 (5 points)", "1 - Happy Face", "Turf by Setter A"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ingest.layout.lines import Line
from ingest.layout.naming import Named, name_genre, named_variants, telling_words
from ingest.layout.sheet import Role
from ingest.layout.urls import URL
from ingest.layout.vocabulary import DATE, DIFFICULTIES
from ingest.model.names import GenreNames

Points = int | float

_NUMBER = r"\d{1,4}(?:\.\d{1,2})?"
_POINTS = re.compile(
    rf"(?<![\w.#])((?:{_NUMBER} ?(?:[+/&]|,(?: and)?|and) ?){{0,20}}{_NUMBER})"
    r" ?(?:points?|pts?|marks?|p)\b\.?"
    rf"|\b(?:points?|pts) ?[:=] ?((?:{_NUMBER} ?[+/,] ?){{0,20}}{_NUMBER})",
    re.IGNORECASE,
)
_ID = r"(?:[A-Z]{1,2}[.-]?)?\d{1,4}(?:\.\d{1,3}){0,3}[a-z]?(?![\w★☆*])"
_LABEL_WORD = r"(?i:puzz\w\w|problem|grid|no\.?|nr\.?|solution(?: to| for)?|answer(?: to| for)?)"
_RANGE = re.compile(rf"(?:(?i:puzzles?) )?(?P<first>{_ID}) ?[-–—~]+ ?(?P<last>{_ID})[.:)]?")
_LEADING_LABEL = re.compile(rf"(?:{_LABEL_WORD} ?){{0,2}}[#(]? ?(?P<label>{_ID})(?! ?[x×] ?\d)[.:)]?")
_LETTER_LABEL = re.compile(rf"{_LABEL_WORD} (?P<label>[A-Z]|[IVX]+)\b[.:)]?")
_LATER_LABEL = re.compile(rf"(?:#|\b{_LABEL_WORD} #?) ?(?P<label>{_ID})")
_NAMED_LABEL = re.compile(rf"(?P<word>[^\W\d][^\d:,(]{{1,30}}?) (?P<label>{_ID})(?= ?(?:$|[:.(\[–—-]))")
_NO_LABEL = re.compile(
    r"(?i)\b(?:genre|type|round|part|section|chapter|page|volume|vol|book|day|level|use)\b"
)
_BYLINE = re.compile(
    r"(?:\b(?:(?:set|made|created|constructed|designed|written) )?by:?|\b(?:author|setter|constructor)s? ?:) "
    r"(?P<author>[^()\[\]]+?)(?=$| ?[()\[\]]|,? theme\b| [-–—|] )",
    re.IGNORECASE,
)
_KEY = re.compile(
    r"(?i:\b(?:answer(?: key| code)?|key|solution code|example(?=: \d+[\d,])))"
    r" ?[:=] ?([\dA-Z][\dA-Z,;/ -]*?)\.?$"
)
_THEME = re.compile(r"(?i:\btheme\b)[ :–—-]*((?:(?! [-–—] )[^()\[\]])+)|[\"“]([^\"”]+)[\"”]")
_SOLUTION = re.compile(r"(?i)\b(?:solutions?|answers|solved)\b|^answer$")
_EXAMPLE = re.compile(r"(?i)\b(?:examples?|sample)\b")
_EDGES = " .,:;|•·–—-"


@dataclass(frozen=True, eq=False)
class Phrase:
    line: Line
    name: str  # what is left: a genre or a title, if anything
    named: Named | None = None
    is_telling: bool = False  # the name is more than "Example", a date or a size
    labels: tuple[str, ...] = ()  # several for "1.4 - 1.6"
    points: tuple[Points, ...] = ()
    role: Role | None = None
    author: str | None = None
    theme: str | None = None
    key: str | None = None


def read_phrase(line: Line, names: Sequence[GenreNames], may_name_author: bool = True) -> Phrase:
    text = re.sub(r"(?:\. ?){3,}|_+|…+", " ", line.text[:400])
    if URL.search(text) or re.search(r"(?i)(?:puzz\.link|penpa)\W*:", text):
        return Phrase(line, "")
    key, text = _take(_KEY, text)
    points, text = _take(_POINTS, text)
    theme = _THEME.search(text)
    author, text = _take_byline(text, names) if may_name_author else (None, text)
    text = text.replace(theme[0], " ") if theme and theme[1] else text
    labels, text = _take_labels(text.strip(_EDGES), names)
    name = " ".join(re.sub(r"[(\[][\s,]*[)\]]", " ", text).split()).strip(_EDGES)
    named = _name_after_series(name, bool(labels), names) or name_genre(name, names)
    is_telling = bool(named) or any(len(word) > 2 for word in telling_words(name))
    role: Role | None = "example" if _EXAMPLE.search(name) else None
    if key:
        role = "solution" if is_telling and not role else None
    elif _SOLUTION.search(name) or re.match(r"(?i)(?:solution|answer)\b(?! (?:key|code))", line.text):
        # "Example and solution" speaks of two grids.
        role = None if re.search(r"(?i)\b(?:and|with|includes?)\b|[&+/]", name) and not named else "solution"
    return Phrase(
        line,
        name,
        named,
        is_telling,
        labels=labels,
        points=tuple(map(_number, re.findall(_NUMBER, points[1] or points[2]))) if points else (),
        role=role,
        author=author,
        theme=(theme[1] or theme[2]).strip(_EDGES) if theme else None,
        key=key[1] if key else None,
    )


def looks_like_a_name(phrase: Phrase) -> bool:
    """Short, with a capital, and no sentence or list."""
    if not phrase.is_telling or re.search(r"[!?]$|, \D.*, \D", phrase.name):
        return False
    is_plain = phrase.named is not None and not phrase.named.variants
    return is_plain or (len(phrase.name.split()) <= 5 and not phrase.name[0].islower())


def _name_after_series(name: str, has_label: bool, names: Sequence[GenreNames]) -> Named | None:
    """In "Spring Special 3: Masyu" the numbered series is no variant."""
    series, _, rest = name.rpartition(":")
    is_series = (has_label or re.search(r"\d|\b[A-Z]$", series)) and not re.search(r"(?i)varia|twist", series)
    if is_series and not name_genre(series, names) and not named_variants(series):
        return name_genre(rest, names)
    return None


def _number(text: str) -> Points:
    return float(text) if "." in text else int(text)


def _take(pattern: re.Pattern[str], text: str) -> tuple[re.Match[str] | None, str]:
    match = pattern.search(text)
    return match, _without(match) if match else text


def _without(match: re.Match[str]) -> str:
    return f"{match.string[: match.start()]} {match.string[match.end() :]}"


def _take_byline(text: str, names: Sequence[GenreNames]) -> tuple[str | None, str]:
    for match in _BYLINE.finditer(text):
        before, first_name = text[: match.start()], match["author"].split()[:1]
        # Neither "Paint by Numbers" nor "(Rules explained by ...)" names the setter.
        whole = name_genre(" ".join([*before.split()[-1:], "by", *first_name]), names)
        is_name = whole is not None and name_genre(" ".join(before.split()[-1:]), names) is None
        if not is_name and not re.search(r"\b(?!puzzle)[a-z]{4,} $", before if "(" in before else ""):
            return match["author"].strip(_EDGES), _without(match)
    return None, text


def _take_labels(text: str, names: Sequence[GenreNames]) -> tuple[tuple[str, ...], str]:
    if DATE.match(text):
        return (), text
    if (match := _RANGE.match(text)) and (labels := _count_up(match["first"], match["last"])):
        return labels, _without(match)
    if match := _LEADING_LABEL.match(text) or _LETTER_LABEL.match(text) or _LATER_LABEL.search(text):
        is_count = re.match(r"(?i) (?:stars?|mines|minutes?)\b| ?[★☆]", text[match.end() :])
        return ((), text) if is_count else ((match["label"],), _without(match))
    match = _NAMED_LABEL.match(text)
    if not match or _NO_LABEL.search(match["word"]) or re.fullmatch(r"(?:19|20)\d\d", match["label"]):
        return (), text
    rest = match["word"] + text[match.end() :]
    is_series = match["word"].casefold() in DIFFICULTIES | {"bonus"} or " " not in match["word"]
    if is_series and not name_genre(match["word"], names) and not _EXAMPLE.match(text):
        return (match[0],), rest
    return (match["label"],), rest


def _count_up(first: str, last: str) -> tuple[str, ...]:
    start, end = re.fullmatch(r"(.*?)(\d+)", first), re.fullmatch(r"(.*?)(\d+)", last)
    if not (start and end and end[1] in ("", start[1]) and 0 < int(end[2]) - int(start[2]) < 100):
        return ()
    return tuple(f"{start[1]}{number}" for number in range(int(start[2]), int(end[2]) + 1))
