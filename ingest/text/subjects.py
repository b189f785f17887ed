"""What each section is about: its genre, its rules, its setter."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ingest.layout.booklet import BookletLayout
from ingest.layout.page_layout import PlacedGrid
from ingest.layout.reader import Phrase
from ingest.layout.section import Section, in_reading_order
from ingest.model.heading import Day, Named
from ingest.text.heading import find_credit, read_setters
from ingest.text.language import any_of, fold
from ingest.text.names import Names
from ingest.text.prose import find_foreign_prose, find_rules
from ingest.text.rules import cited_name
from ingest.text.title import as_id, telling_words

_SETTER_IN_BRACKETS = re.compile(r"\[((?:[^\W\d_a-z][\w.'’-]+,? ?){2,4})\]")


@dataclass(frozen=True)
class Subject:
    named: Named | None = None
    basis: str | None = None
    rules: str | None = None
    author: str | None = None
    date: Day | None = None

    @property
    def genre(self) -> str | None:
        return self.named.genre if self.named else None

    def adding(self, variants: Sequence[str], leftover: str | None = None) -> "Subject":
        if self.named is None:
            return self
        more = tuple(sorted({*self.named.variants, *variants}))
        return replace(
            self, named=replace(self.named, variants=more, leftover=self.named.leftover or leftover)
        )


def find_subjects(layout: BookletLayout, names: Names) -> dict[Section, Subject]:
    subjects: dict[Section, Subject] = {}
    taught: dict[object, Subject] = {}  # by name, the latest to be given rules
    models = [section.heading for section in layout.sections if section.heading and section.heading.named]
    title, signatures = _title(layout), _signatures(layout.sections, names)
    pack = Subject()  # a day's heading that leaves the genres to the headings under it
    for section in layout.sections:
        heading = section.heading
        subject = _own_subject(section, models, names, signatures.get(section))
        if heading and heading.date:
            pack = subject if not (section.grids or subject.rules) or section.is_pack else Subject()
        elif not section.is_part and not _is_extra(heading):
            subject = replace(subject, date=subject.date or pack.date, author=subject.author or pack.author)
        if section.is_part or heading is None:
            if not subject.named and (inherited := _inherited(section, subjects)):
                subject = replace(inherited, rules=subject.rules or inherited.rules, date=subject.date)
        elif not subject.rules:
            parent = subjects[section.parent] if section.parent else None
            subject = _as_before(subject, parent, taught.get(_identity(heading)))
        if title and not subject.named and not (heading and heading.is_telling and subject.rules):
            subject = replace(subject, named=title, basis="title")
        subjects[section] = subject
        if heading and heading.is_telling and find_rules(section.paragraphs):
            taught[_identity(heading)] = subject
    return subjects


def pack_subjects(
    section: Section, subjects: Mapping[Section, Subject], names: Names
) -> dict[PlacedGrid, Subject]:
    """A heading that lists as many genres as it has grids names them in reading order."""
    heading, pack = section.heading, subjects[section]
    members = names.name_pack(heading.name) if heading and section.is_pack else []
    if len(members) != len(section.grids):
        return {}
    taught = {s.genre: s for other, s in subjects.items() if other.parent is section and not other.grids}
    named = {}
    for grid, member in zip(in_reading_order(section.grids), members, strict=True):
        own = taught.get(member.genre, replace(pack, named=member, basis="heading"))
        named[grid] = own.adding(member.variants, member.leftover)
    return named


def _is_extra(heading: Phrase | None) -> bool:
    """A "Bonus 1" at the back is no part of the last day's pack."""
    return heading is not None and re.match(any_of("difficulty"), fold(heading.line.text)) is not None


def _title(layout: BookletLayout) -> Named | None:
    """The one genre of the running head, the cover or a status bar, if no heading names another."""
    headed = {s.heading.named.genre for s in layout.sections if s.grids and s.heading and s.heading.named}
    running = [phrase.named for page in layout.pages for phrase in page.furniture if phrase.named]
    own = {section.heading for section in layout.sections if section.has_rules and section.grids}
    front = [p.named for page in layout.pages[:1] for p in page.phrases if p.named and p not in own]
    for named in (running, front):
        if (
            len({*headed, *(n.genre for n in named), *(other for n in named for other in n.others)}) == 1
            and named
        ):
            # "Winter Sudoku Cup" is the name of no variant.
            return replace(named[0], leftover=None, own_name=None)
    return None


def _signatures(sections: Sequence[Section], names: Names) -> dict[Section, str]:
    """Names that end the headings of one genre after another, as in "Masyu - Setter A", are setters'."""
    headed = {
        section: section.heading for section in sections if section.heading and section.heading.is_telling
    }
    endings = {
        section: person
        for section, heading in headed.items()
        if (ending := re.search(r"\w(?: [-–—] |, | \(|: )([^-–—,:()]+)\)?$", heading.name))
        and not (heading.author or names.name_genre(ending[1]) or names.name_variants(ending[1]))
        and (person := read_setters(ending[1]))
    }
    starts = {headed[section].name.rpartition(person)[0] for section, person in endings.items()}
    is_custom = 2 * len(endings) > len(headed) and len(starts) >= max(3, 2 * len(set(endings.values())))
    return endings if is_custom else {}


def _own_subject(section: Section, models: Sequence[Phrase], names: Names, signature: str | None) -> Subject:
    heading, rules = section.heading, find_rules(section.paragraphs)
    if heading and signature:
        name = heading.name.rpartition(signature)[0]
        heading = replace(heading, name=name, named=names.name_genre(name))
    subject = Subject(
        rules=rules or (find_foreign_prose(section.paragraphs) if section.grids else None),
        author=signature or _setter(section, names),
        date=(heading and heading.date) or next((p.date for p in section.opening[:2] if p.date), None),
    )
    cited = names.name_genre(cited_name(rules or "") or "")
    if heading and heading.named and not heading.named.others:
        named = heading.named
        # "[Some Name]" is the setter. A variant's name would come up again in the rules.
        setter = _SETTER_IN_BRACKETS.search(heading.name)
        if setter and rules and _is_a_person(setter[1], rules, names):
            named = names.name_genre(heading.name.replace(setter[0], "")) or named
            subject = replace(subject, author=setter[1])
        return replace(subject, named=named, basis="heading").adding(_subtitle(section, names))
    own = names.name_other_genre(heading.name) if heading and heading.is_telling else None
    # Where every day has a genre's name, "Standard Masyu rules" only starts to explain this one.
    if cited and not (own and heading and heading.date and not section.is_pack):
        in_heading = names.name_variants(heading.name) if heading else ()
        return replace(subject, named=replace(cited, leftover=None, own_name=None), basis="rules").adding(
            in_heading
        )
    if own and heading and not section.is_pack:
        peers = (model for model in models if heading.line.style.matches(model.line.style))
        if rules or any(
            model.shape == heading.shape or (section.grids and not model.date) for model in peers
        ):
            return replace(subject, named=own, basis="heading")
    return subject


def _setter(section: Section, names: Names) -> str | None:
    heading = section.heading
    # A link's caption may credit its puzzle: "Solve (Penpa) by Setter A: ...".
    captions = [link.line.text for _, link in section.links if link.line and not link.example_line]
    for text in captions:
        if re.match(r"\S+ \([^)]*\),? by ", text) and (credit := find_credit(text)):
            return credit
    if heading is None or heading.author:
        return heading.author if heading else None
    for phrase in section.opening[:2]:
        if phrase.author and phrase.role != "example":
            return phrase.author
        # A heading at the foot of a page has its setter at the top of the next.
        below = phrase.line.box[3] - heading.line.box[3]
        is_close = (
            phrase.line.box[1] < heading.line.box[1] - heading.line.style.size
            or 0 < below < 3 * heading.line.style.size
        )
        is_named = phrase.is_plain or names.name_variants(phrase.line.text) or phrase.role or phrase.labels
        if not is_named and (heading.date or (is_close and section.paragraphs)):
            return read_setters(phrase.line.text)
    return None


def _is_a_person(words: str, rules: str, names: Names) -> bool:
    telling = telling_words(words)  # a first name may be a month's too
    is_plain = bool(telling) and len(words.split()) >= 2 and not names.name_variants(words)
    is_plain &= not re.search(any_of("difficulty", "harmless"), fold(words))
    return is_plain and not any(word[:4] in fold(rules) for word in telling if len(word) > 3)


def _subtitle(section: Section, names: Names) -> tuple[str, ...]:
    """A variant on a line of its own under the heading: "(Domino)", "Toroidal"."""
    heading = section.heading
    for phrase in section.phrases[:2] if heading else ():
        if (
            heading
            and phrase.is_telling
            and 0 < phrase.line.box[3] - heading.line.box[3] < 2.2 * heading.line.style.size
        ):
            is_aside = re.fullmatch(r"[(\[](?:\S+ ?){1,3}[)\]]", phrase.line.text[:60]) and not phrase.named
            return names.name_variants(phrase.name) or ((as_id(phrase.name),) if is_aside else ())
    return ()


def _as_before(subject: Subject, parent: Subject | None, namesake: Subject | None) -> Subject:
    """A heading with no rules of its own has those printed earlier under the same name."""
    # "Sudoku 3" under "Killer Sudoku" is a killer; under a contest's name, it is not.
    if parent and parent.named and parent.genre == subject.genre and (parent.rules or parent.named.variants):
        leftover = parent.named.leftover if parent.rules else None
        return replace(subject, rules=parent.rules).adding(parent.named.variants, leftover)
    if namesake is None:
        return subject
    variants = subject.named.variants if subject.named else ()
    return replace(namesake, author=subject.author, date=subject.date).adding(variants)


def _identity(heading: Phrase) -> object:
    """Equal for "2 Corral" and "Cave", and not for two different variants."""
    return heading.named if heading.is_plain else tuple(telling_words(heading.name))


def _inherited(section: Section, subjects: dict[Section, Subject]) -> Subject | None:
    """For "Solutions" or "Round 2": the genre that it stands under, or the booklet's only one."""
    heading, parent = section.heading, section.parent
    if heading is None:
        return None
    over = subjects[parent] if parent else Subject()
    if parent and over.rules and over.named and (parent.page == section.page or not parent.grids):
        return over
    earlier = [subject for other, subject in subjects.items() if other.grids]
    is_uniform = len({subject.named for subject in earlier}) == 1 and earlier[0].named
    return (
        earlier[0]
        if is_uniform and (heading.role == "solution" or not find_rules(section.paragraphs))
        else None
    )
