"""Take a short line apart: "Puzzle 1.4 (5 points)", "May 2: Masyu | Setter A", "Turf by Setter A"."""

import re
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

from ingest.layout.urls import URL
from ingest.model.claims import Points, Role
from ingest.model.heading import Heading
from ingest.pages.words import is_unspaced
from ingest.params import stated_params
from ingest.text.dates import find_dates
from ingest.text.labels import take_labels
from ingest.text.language import any_of, blanked, fold, words_for
from ingest.text.names import Names
from ingest.text.sentences import vocabulary
from ingest.text.title import telling_words

_LONGEST_LINE = 400
_NUMBER = r"\d{1,4}(?:\.\d{1,2})?"
_EDGES = " .,:;|•·–—-：、"
_PERSON = re.compile(r"@?\d?[^\W\d][\w.'’-]*(?: [^\W\d][\w.'’-]*){0,3}")
_LETTER_SPACED = re.compile(r"\b[A-Z](?: [A-Z]\b){5,}")


@cache
def _patterns() -> SimpleNamespace:
    points, each, joined = any_of("points"), any_of("each"), rf"[+/&]|,(?: {any_of('and')})?|{any_of('and')}"
    return SimpleNamespace(
        points=re.compile(
            rf"(?P<before>{each} ?)?(?<![a-z\d.#])(?P<list>(?:{_NUMBER} ?(?:{joined}) ?){{0,20}}{_NUMBER})"
            rf" ?{points}(?<!\db)\.?(?P<after> {each})?|(?:points?|pts|punkte|punten|body) ?[:=] ?"
            rf"(?P<listed>(?:{_NUMBER} ?[+/,] ?){{0,20}}{_NUMBER})"
        ),
        count=re.compile(rf"(?<=[:,(] )\d+ (?:{any_of('puzzle')})(?=[,)]|\s*$)|\b\d+ puzzles\b"),
        key=re.compile(
            rf"(?:{any_of('key', 'solution')}|\bkey|{any_of('example')}(?=: (?:\w+, ?\w|\d\d|\w*\d\w\w)))"
            r" ?[:=] ?([\da-z][\da-z,;/ -]*?)\.?$"
        ),
        byline=re.compile(
            rf"{any_of('by')}:? ?(?P<author>[^\s()\[\]][^()\[\]]*?)"
            rf"(?= *$| ?[()\[\]]|,? {any_of('theme')}| [-–—|] |:)"
        ),
        theme=re.compile(rf'{any_of("theme")}[ :–—-]*((?:(?! [-–—] )[^()\[\]])+)|"([^"]+)"'),
        many=re.compile(rf"{any_of('solutions', 'many')}|^\W*{any_of('hints', 'key')}\W*$"),
    )


def read_heading(line: str, names: Names, *, may_name_author: bool = True) -> Heading:
    find = _patterns()
    text = re.sub(r"(?:\. ?){3,}|_{2,}|…+", " ", line[:_LONGEST_LINE])
    text = _LETTER_SPACED.sub(lambda word: word[0].replace(" ", ""), text)
    if URL.search(text) or re.search(r"(?i)(?:puzz\.link|penpa)\W*:", text):
        return Heading()
    key = find.key.search(fold(text))
    printed_key = text[key.start(1) : key.end(1)] if key else ""
    key = key if printed_key == printed_key.upper() else None
    text = _without(text, key)
    dates = list(find_dates(fold(text)))
    text = _without(text, *(match for match, _ in dates))
    points = find.points.search(fold(text))
    text = _without(text, points, find.count.search(fold(text)))
    theme = find.theme.search(fold(text))
    title = text[slice(*theme.span(1 if theme[1] else 2))].strip(_EDGES) if theme else None
    author, text = _take_author(text, names) if may_name_author else (None, text)
    text = _without(text, theme) if theme and theme[1] else text
    text, labels = text.strip(_EDGES), tuple[str, ...]()
    if not (dates and names.genres.exactly(text)):  # a day's "Icelom 2" is no second Icelom
        labels, text = take_labels(text, lambda words: names.name_genre(words) is not None)
    name = " ".join(re.sub(r"[(\[（][\s,]*[)\]）]", " ", text).split()).strip(_EDGES)
    # With its number taken out, "Spring Special 3: Masyu" would not show as a series.
    named = names.name_genre(re.sub(r"\s*:", " 0:", name, count=1) if labels else name)
    is_telling = bool(named) or any(len(w) > 2 or is_unspaced(w) for w in telling_words(name))
    heading = Heading(
        name=name,
        named=named,
        is_telling=is_telling,
        labels=labels,
        points=tuple(map(_number, re.findall(_NUMBER, points["list"] or points["listed"]))) if points else (),
        author=author,
        date=next((day for _, day in dates), None),
        theme=title,
        key=printed_key if key else None,
        params=stated_params(line if len(labels) > 1 else name or line),
        is_each=bool(points and (points["before"] or points["after"])),
        calls_puzzle=re.match(any_of("puzzle"), fold(line)) is not None,
        heads_many=not is_telling and not key and find.many.search(fold(name)) is not None,
    )
    return replace(heading, role=_role(heading, fold(line)))


def read_setters(line: str) -> str | None:
    """A line that is nothing but people's names, as under a heading: "Setter A, setter_b (posted by C)"."""
    # One word in brackets belongs to a name, and more are a remark.
    text = re.sub(r"\s*(?:\[|\((?!\w+\))).*", "", line[:_LONGEST_LINE]).strip(_EDGES)
    names = re.sub(r" ?\(\w+\)", "", text)
    people = re.split(r" ?[,&+] ?(?:and )?| and ", names)
    words = [word for person in people for word in person.split()[1:] if word not in words_for("particles")]
    is_list = all(_PERSON.fullmatch(person) for person in people) and sum(map(str.islower, words)) <= 1
    return text if is_list and telling_words(names) else None


def find_credit(line: str) -> str | None:
    """Who a line says made something: "Example (Penpa) by Setter A: https://..."."""
    text = URL.sub("", line[:_LONGEST_LINE]).rstrip()
    match = _patterns().byline.search(fold(text))
    if match is None or re.search(rf"{any_of('posted')} $", fold(text)[: match.start()]):
        return None
    return read_setters(text[slice(*match.span("author"))])


def _role(heading: Heading, line: str) -> Role | None:
    name = fold(heading.name)
    if re.search(rf": ?{any_of('refers')}", line):
        return None  # "Example: see page 4" captions nothing here
    if re.fullmatch(any_of("verdicts"), name):
        return "solution"  # a filled grid that shows what a rule means
    is_example = re.search(any_of("example"), line if heading.key else name) is not None
    if heading.key:
        return "example" if is_example else "solution" if heading.is_telling else None
    if re.fullmatch(any_of("key"), name):
        return "solution" if heading.heads_many else None
    if re.search(any_of("key"), line) or not (
        re.search(any_of("solution", "solutions"), name) or re.match(any_of("solution"), line)
    ):
        return "example" if is_example else None
    # "Example and solution" speaks of two grids.
    is_both = re.search(rf"{any_of('and', 'with')}|[&+/]", name) and not heading.named
    return None if is_both else "solution"


def _number(text: str) -> Points:
    return float(text) if "." in text else int(text)


def _without(text: str, *matches: re.Match[str] | None) -> str:
    return blanked(text, (match.span() for match in matches if match), " ")


def _take_author(text: str, names: Names) -> tuple[str | None, str]:
    folded = fold(text)
    bylines = (_patterns().byline.match(folded, word.start()) for word in re.finditer(any_of("by"), folded))
    for match in filter(None, bylines):
        # Neither "Paint by Numbers" nor "(Rules explained by ...)" names the setter.
        mentions = (*names.genres.mentions(folded), *names.variants.mentions(folded))
        is_in_name = any(mention.start < match.start() < mention.end for mention in mentions)
        if not is_in_name and not re.search(rf"{any_of('posted')} $", folded[: match.start()]):
            return text[slice(*match.span("author"))].strip(_EDGES), _without(text, match)
    # Between bars, the setter is the last part that is neither a genre nor a variant.
    parts = [part for part in re.finditer(r"[^|]+", text) if "|" in text and telling_words(part[0])]
    people = [part for part in parts if not (names.name_genre(part[0]) or names.name_variants(part[0]))]
    if len(parts) > 1 and people and (people[-1] is parts[-1] or len(parts) == 2):
        is_rule = vocabulary().concepts_of(people[-1][0]) <= vocabulary().concepts  # as "No Touch" is
        credit = people[-1][0].rpartition(":")[2].strip()  # "Guest: setter_a"
        author = None if is_rule else read_setters(credit.rstrip("!"))
        return author, _without(text, people[-1]) if author else text
    return None, text
