"""Judge printed rules, sentence by sentence, against a genre's own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from ingest.model.names import GenreNames, VariantNames
from ingest.text.language import any_of, fold
from ingest.text.passages import COLORS, LOOSE, MOODS, THINGS, is_thing
from ingest.text.sentences import Clause, split_sentences, vocabulary, vocabulary_of
from ingest.text.statements import Statements, with_implied

_LONGEST_RULES = 10_000
_OF_THE_GRID = THINGS | {"black", "white", "gray", "row", "diagonal", "every-cell", "touch", "knight", "2x2"}
# Chat hardly has these either.
_OF_RULES = frozenset(
    "turn straight cross branch rotate reflect symmetry rectangle square odd even false opposite unvisited "  # noqa: SIM905
    "perimeter prime half remainder clockwise wrap ignore gravity alternate".split()
)
_QUOTED_NAME = re.compile(r'["“][A-Z]\w+(?: [A-Z]\w+)+["”]')
_IN_A_GLOSS = frozenset({"one", "n", "between", "divide", "end", "consecutive", "same", "both", "touch"})
_URL = re.compile(r"(?:https?://|www\.)\S+|\b[\w.-]+\.[a-z]{2,6}/\S+")


@dataclass(frozen=True)
class Judged:
    """One sentence of the printed rules."""

    sentence: str
    variants: tuple[str, ...] = ()  # whose rules it states
    unexplained: tuple[Clause, ...] = ()
    is_addition: bool = False  # the words round it say that it changes the usual rules


def judge_rules(
    rules: str,
    genre: GenreNames,
    named: Sequence[VariantNames] = (),
    others: Sequence[VariantNames] = (),
    is_scanned: bool = False,
) -> Iterator[Judged]:
    """The sentences that say more than the genre and its `named` variants. Some state one of `others`."""
    text = _URL.sub("", rules[:_LONGEST_RULES])
    words = vocabulary_of(text)
    if words is None:
        yield from (Judged(sentence, unexplained=(frozenset(),)) for sentence in split_sentences(text))
        return
    own = with_implied((*genre.statements, *(s for variant in named for s in variant.statements)))
    titles = [*genre.names, *(name for variant in named for name in variant.names)]
    nameless = frozenset().union(*(c for title in titles for c in words.clauses(title))) - own.concepts
    nameless -= vocabulary().concepts
    sentences = list(_sentences(text, tuple(titles)))

    def clauses_of(part: str) -> list[Clause]:
        read = words.clauses(part, own.concepts if is_scanned else None)
        return [clause - nameless for clause in read if clause - nameless]

    said = [frozenset().union(*clauses_of(sentence.rule)) for sentence in sentences]
    for n, sentence in enumerate(sentences):
        clauses = clauses_of(sentence.rule)
        left = own.unexplained(clauses)
        left += [clause for clause in clauses_of(sentence.gloss) if _says_more(clause, own)]
        spoken = frozenset().union(*left)
        is_of_grid = bool(spoken & (_OF_THE_GRID | _OF_RULES)) or bool(
            (spoken & own.concepts) - words.concepts
        )
        if (
            not left
            or words.is_aside(sentence.rule)
            or words.is_chat(sentence.printed, is_of_grid=is_of_grid)
        ):
            continue
        if variants := _variants_stated(left, clauses, own, others):
            yield Judged(sentence.printed, variants)
        elif left := [c for c in left if not own.paraphrases(c, clauses, said[:n] + said[n + 1 :])]:
            is_addition = is_of_grid and sentence.is_added
            yield Judged(sentence.printed, unexplained=tuple(left), is_addition=is_addition)


@dataclass(frozen=True)
class _Sentence:
    printed: str
    rule: str  # without its lead-in, its instances and its gloss
    gloss: str  # what follows "i.e." and the like
    is_added: bool  # it follows "Variant:", or the usual rules cited by name


def _sentences(text: str, titles: tuple[str, ...]) -> Iterator[_Sentence]:
    is_after_citation = is_announced = False
    for sentence in split_sentences(text):
        rest = _note().sub("", fold(_QUOTED_NAME.sub("", sentence)))
        if announcement := _announcement().match(rest):
            rest, is_announced = rest[announcement.end() :], True
        if re.search(any_of("rules"), rest) and (cited := _citation(titles).search(rest)):
            # After a colon, the usual rules are spelt out.
            is_after_citation = not re.match(r"\W*(?::|i\.e|that is)|\s*[-–—(]", rest[cited.end() :])
            rest = rest[: cited.start()] + " ; " + rest[cited.end() :]
        rest = _remark("instances").sub(" ; ", rest)
        gloss = " ; ".join(_remark("glosses").findall(rest))
        yield _Sentence(
            sentence, _remark("glosses").sub(" ; ", rest), gloss, is_announced or is_after_citation
        )


def _says_more(gloss: Clause, own: Statements) -> bool:
    """It only claims to put a rule in other words, so any word will do but another relation."""
    foreign = gloss - own.concepts - LOOSE - MOODS - _IN_A_GLOSS
    return any(not (is_thing(concept) or concept[0].isdigit()) for concept in foreign)


def _variants_stated(
    left: list[Clause], clauses: list[Clause], own: Statements, others: Sequence[VariantNames]
) -> tuple[str, ...]:
    """Those that explain all that is left, each with something of its own."""
    found = []
    for variant in others:
        stated = _statements(variant)
        unexplained = stated.unexplained(clauses, in_full=True)
        rest = [clause for clause in left if clause in unexplained or clause not in clauses]
        is_telling = any(
            len(c) > 1 and (c & stated.concepts) - THINGS - COLORS for c in left if c not in rest
        )
        if is_telling and not own.says(variant.statements[0]):
            found.append(variant.id)
            left = rest
    return () if left else tuple(found)


@cache
def _statements(variant: VariantNames) -> Statements:
    return Statements(variant.statements)


@cache
def _note() -> re.Pattern[str]:
    return re.compile(rf"^\W*(?:[\w']+ )?{any_of('note')} ?:")


@cache
def _remark(kind: str) -> re.Pattern[str]:
    """From its first words to the end of its brackets or of the sentence."""
    starts = rf"(?:^|(?<=[(\[,;:–—-])) ?{any_of(kind)}"
    if kind == "instances":
        starts = rf"{any_of(kind)}|(?<=\()(?:so,? )?(?:an? )?\d\S* \w+ \w+ \w"  # "(A 3 has ...)"
    return re.compile(rf"(?:{starts})((?:[^()\[\]]|\([^()]*\))*)")


@cache
def _announcement() -> re.Pattern[str]:
    return re.compile(rf"\W*{any_of('variant')} ?:")


@cache
def _citation(names: tuple[str, ...]) -> re.Pattern[str]:
    """As in "Standard Masyu rules apply"."""
    name = "|".join(re.escape(fold(name)) for name in sorted(names, key=len, reverse=True))
    usual, rules = any_of("usual"), any_of("rules")
    return re.compile(
        rf"(?:{usual} )?(?:{rules} (?:of|for|as in) (?:{usual} )?(?:{name})|(?:(?:{name})[ -])+{rules})"
        rf"(?: apply)?|{usual} {rules}(?: apply)?(?= ?(?:$|[^\w\s]|but|with|exc))"
    )


def speaks_of_grid(text: str) -> bool:
    words = vocabulary_of(text)
    return words is not None and not words.concepts_of(text).isdisjoint({*_OF_THE_GRID, "cell", "false"})


def cited_name(rules: str) -> str | None:
    """The words that may name a genre in "Normal Sudoku rules apply" and in "Masyu Rules: ..."."""
    usual, rules_word = any_of("usual"), any_of("rules")
    cited = re.search(
        rf"(?:{usual} |^)((?:[\w-]+ ){{1,3}}){rules_word}(?:(?<!^)| ?[:.])", fold(rules[:_LONGEST_RULES])
    )
    return rules[slice(*cited.span(1))] if cited else None
