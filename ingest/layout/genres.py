"""The genre that a section's words give, and the changes to its rules."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ingest.layout.naming import name_genre, named_variants, telling_words, variants_in_rules
from ingest.layout.phrases import Phrase
from ingest.layout.sections import Section
from ingest.layout.twists import UNKNOWN, stems
from ingest.layout.vocabulary import FRONT_MATTER
from ingest.model.names import GenreNames

_SETTER_IN_BRACKETS = re.compile(r"\[((?:[^\W\d_a-z][\w.'’-]+,? ?){2,4})\]")
_RULES_OF = re.compile(r"(?i)(?:normal|standard|classic|regular|usual) ((?:[\w-]+ ){1,3})rules\b")


@dataclass(frozen=True)
class Subject:
    """What a section is about."""

    genre: str | None = None
    basis: str | None = None
    variants: tuple[str, ...] = ()
    rules: str | None = None
    author: str | None = None

    def with_variants(self, variants: Sequence[str]) -> "Subject":
        return replace(self, variants=tuple(sorted({*self.variants, *variants})))


def find_subjects(
    sections: Sequence[Section], header: Phrase | None, names: Sequence[GenreNames]
) -> dict[Section, Subject]:
    """`header` is the running header that names a genre, if one does."""
    subjects: dict[Section, Subject] = {}
    taught: dict[object, Subject] = {}  # by name, the latest to be given rules
    genre_headings = [section.heading for section in sections if section.heading and section.heading.named]
    for section in sections:
        subject = _own_subject(section, genre_headings, names)
        if section.is_part or section.heading is None:
            subject = subject if subject.genre else _inherited(section, subjects) or subject
        elif not section.rules:
            parent = subjects[section.parent] if section.parent else None
            subject = _as_before(subject, parent, taught.get(_identity(section.heading)))
        if (
            header
            and header.named
            and not subject.genre
            and not any(h.named and not h.named.variants for h in genre_headings)
        ):
            subject = replace(
                subject, genre=header.named.genre, basis="title", variants=header.named.variants
            )
        known = next((genre for genre in names if genre.id == subject.genre), None)
        if known and section.rules:
            subject = replace(subject, rules=section.rules).with_variants(
                variants_in_rules(known, section.rules)
            )
        subjects[section] = subject
        if section.rules and section.heading and section.heading.is_telling:
            taught[_identity(section.heading)] = subject
    return subjects


def unknown_genre(phrase: Phrase) -> str | None:
    """Its name as an id: "4.1 Wall Logic (a.k.a. Four Winds)" gives "wall-logic"."""
    words = telling_words(phrase.name.rpartition(":")[2], whole=True) or telling_words(
        phrase.name, whole=True
    )
    is_name = 0 < len(words) <= 6 and not FRONT_MATTER.intersection(
        telling_words(phrase.line.text, whole=True)
    )
    return "-".join(words) if is_name and not re.match(r"(?i)(?:round|part) ", phrase.name) else None


def _own_subject(section: Section, genre_headings: Sequence[Phrase], names: Sequence[GenreNames]) -> Subject:
    heading, rules = section.heading, section.rules
    author = heading.author if heading else None
    if heading and heading.named:
        named = heading.named
        # "[Some Name]" is the setter. A variant's name would come up again in the rules.
        setter = _SETTER_IN_BRACKETS.search(heading.name)
        if setter and rules and _is_a_person(setter[1], rules):
            named, author = name_genre(heading.name.replace(setter[0], ""), names) or named, setter[1]
        return Subject(named.genre, "heading", named.variants, rules, author).with_variants(
            _subtitle(section)
        )
    if rules and (cited := _RULES_OF.search(rules)) and (by_rules := name_genre(cited[1], names)):
        # Under a name of its own, whatever follows "Normal Sudoku rules apply" is taken for a twist.
        says_more = heading is not None and heading.is_telling and len(rules) > len(cited[0]) + 30
        in_heading = (named_variants(heading.name) or (UNKNOWN,)) if heading and says_more else ()
        return Subject(by_rules.genre, "rules", by_rules.variants, rules, author).with_variants(in_heading)
    if (
        heading
        and heading.is_telling
        and (rules or any(heading.line.style.matches(h.line.style) for h in genre_headings))
    ):
        genre = unknown_genre(heading)
        return Subject(genre, genre and "heading", (), rules, author)
    return Subject(rules=rules, author=author)


def _is_a_person(words: str, rules: str) -> bool:
    is_plain = len(telling_words(words)) >= 2 and not named_variants(words)
    return is_plain and not stems(words) & stems(rules)


def _subtitle(section: Section) -> tuple[str, ...]:
    """A variant on a line of its own under the heading: "(Domino)", "Toroidal"."""
    heading = section.heading
    for phrase in section.phrases[:2] if heading else ():
        if (
            heading
            and phrase.is_telling
            and 0 < phrase.line.box[3] - heading.line.box[3] < 2.2 * heading.line.style.size
        ):
            is_aside = re.fullmatch(r"[(\[](?:\S+ ?){1,3}[)\]]", phrase.line.text[:60]) and not phrase.named
            return named_variants(phrase.name) or ((UNKNOWN,) if is_aside else ())
    return ()


def _as_before(subject: Subject, parent: Subject | None, namesake: Subject | None) -> Subject:
    """A heading with no rules of its own has those printed earlier under the same name."""
    is_same = parent is not None and subject.genre is not None and parent.genre == subject.genre
    # "Sudoku 3" under "Killer Sudoku" is a killer; under a contest's name, it is not.
    if parent and is_same and (parent.rules or set(parent.variants) - {UNKNOWN}):
        return replace(subject, rules=parent.rules).with_variants(parent.variants)
    return replace(namesake, author=subject.author).with_variants(subject.variants) if namesake else subject


def _identity(heading: Phrase) -> object:
    """Equal for "2 Corral" and "Cave", and not for two different variants."""
    is_plain = heading.named is not None and not heading.named.variants
    return heading.named if is_plain else tuple(telling_words(heading.name))


def _inherited(section: Section, subjects: dict[Section, Subject]) -> Subject | None:
    """For "Solutions" or "Round 2": the genre that it stands under, or the booklet's only one."""
    heading, parent = section.heading, section.parent
    if heading is None:
        return None
    if (
        parent
        and parent.rules
        and subjects[parent].genre
        and (parent.page == section.page or not parent.figures)
    ):
        return subjects[parent]
    earlier = [subject for other, subject in subjects.items() if other.figures]
    is_uniform = len({(subject.genre, subject.variants) for subject in earlier}) == 1
    return (
        earlier[0]
        if is_uniform and earlier[0].genre and (heading.role == "solution" or not section.rules)
        else None
    )
