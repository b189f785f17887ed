"""The one place that decides how a puzzle's rules differ from its genre's."""

from dataclasses import dataclass
from functools import lru_cache

from ingest.genres import Genre, genre_ids, genre_names
from ingest.model.board import Board
from ingest.model.claims import UNKNOWN_VARIANT, Claims
from ingest.model.document import Verdict
from ingest.text.language import words_for
from ingest.text.omissions import incomplete_sentences
from ingest.text.rules import Judged, judge_rules
from ingest.text.sentences import split_sentences, vocabulary, vocabulary_of
from ingest.text.title import as_id
from ingest.variants import variant_ids, variant_names

_LONGEST_NAME = 3  # words


@dataclass(frozen=True)
class Changes:
    variants: tuple[str, ...] = ()
    leftover: tuple[str, ...] = ()  # words that nothing explains, and that may be more


def find_changes(claims: Claims, genre: Genre | None, board: Board, *, is_excerpt: bool = False) -> Changes:
    """From the heading, the link's own data and the rules. Rules are judged only for a genre that we have."""
    variants = {variant for variant in claims.variants if not _is_within_rules(variant, genre, board)}
    if genre is None:
        return Changes(tuple(sorted(variants)))
    leftover = [claims.leftover] if claims.leftover else []
    # Where a variant has no rules here, its sentences are expected.
    if claims.rules and not claims.rules_judged and variants <= set(variant_ids()):
        for judged in _judged(claims.rules, genre.id, tuple(sorted(variants)), claims.is_scanned):
            # Under a variant's name, the rule that is added explains that name.
            is_nameless = judged.is_addition and not claims.variants
            variants.update(judged.variants, [UNKNOWN_VARIANT] * is_nameless)
            if judged.unexplained and not _is_noise(judged, claims):
                leftover.append(judged.sentence)
        if not (variants or is_excerpt or claims.is_scanned):
            leftover += incomplete_sentences(claims.rules, genre.statements)
    return Changes(tuple(sorted(variants)), tuple(dict.fromkeys(leftover)))


def share_unexplained(claims: Claims) -> float:
    """Of the sentences of the printed rules, under the genre that is claimed."""
    if not (claims.rules and claims.genre in genre_ids() and vocabulary_of(claims.rules)):
        return 0.0
    left = _judged(claims.rules, claims.genre, (), claims.is_scanned)
    return sum(bool(judged.unexplained) for judged in left) / len(split_sentences(claims.rules))


def implied_by_failure(claims: Claims, genre: Genre, verdict: Verdict, *, is_link: bool) -> str | None:
    """The variant that the board gives away, by being no puzzle under the rules that the words name."""
    if claims.leftover and len(claims.leftover.split()) <= _LONGEST_NAME:
        return as_id(claims.leftover) or UNKNOWN_VARIANT  # so "Tiny Tim LITS" was no mere title
    # A link loses no border, so one inside a region tells of the variant that gives it a meaning.
    is_inner = is_link and verdict.status == "invalid" and len(genre.inner_borders) == 1
    return genre.inner_borders[0] if is_inner else None


def _is_within_rules(variant: str, genre: Genre | None, board: Board) -> bool:
    """As "Tapa (Unknowns)", "Pentominous (Borders)", "Irregular Sudoku" and a hexagonal "Cave (Hex)" are."""
    if genre and variant in variant_ids() and genre.knows([variant]):
        return False
    name, borders = variant.replace("-", " "), genre.form.borders if genre else None
    if name in ("irregular", "jigsaw") and borders and borders.regions:
        return True
    if {name, variant} & words_for("tilings"):
        return board.grid != "square"
    return name in words_for("within-rules") and (name != "borders" or borders is not None)


def _is_noise(judged: Judged, claims: Claims) -> bool:
    """A photo has a newspaper's words round its grid, half read. Under --genre only clear ones count."""
    is_clear = all(clause and clause <= vocabulary().concepts for clause in judged.unexplained)
    return claims.is_scanned and claims.genre_basis == "option" and not is_clear


@lru_cache(maxsize=256)
def _judged(rules: str, genre_id: str, variants: tuple[str, ...], is_scanned: bool) -> tuple[Judged, ...]:
    genre = next(names for names in genre_names() if names.id == genre_id)
    named = [variant for variant in variant_names() if variant.id in variants]
    others = [v for v in variant_names() if v.statements and v.id in genre.variants and v.id not in variants]
    return tuple(judge_rules(rules, genre, named, others, is_scanned))
