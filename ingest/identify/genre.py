"""The rules that a grid is read under."""

from dataclasses import dataclass, replace

from ingest.checks.solution import GENRE_GUESSED, compare
from ingest.genres import Genre, find_genre, genre_names
from ingest.identify.assume import assume_params
from ingest.identify.guess import guess_genre
from ingest.layout.naming import variants_in_rules
from ingest.model.claims import NO_GENRE, Claims
from ingest.model.document import Doubt, Verdict
from ingest.model.draft import Draft
from ingest.notation.interpret import Interpretation, bare, interpret, moved
from ingest.params import stated_params


@dataclass(frozen=True)
class Identified:
    """A drawing under the rules that it is taken to have."""

    interpretation: Interpretation
    genre: str | None = None
    basis: str | None = None
    variants: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()  # about those rules
    verdict: Verdict | None = None  # if it had to be solved to tell


def with_option(claims: Claims, option: str | None) -> Claims:
    """The user's word goes before the source's."""
    if option is None:
        return claims
    if option == NO_GENRE:
        return replace(claims, genre=None, genre_basis="option", variants=())
    return replace(claims, genre=option, genre_basis="option")


def identify(draft: Draft, timeout: float | None) -> Identified:
    """With no `timeout`, nothing is solved and so nothing is guessed."""
    claims = draft.claims
    variants = tuple(sorted(set(claims.variants)))
    unnamed = Identified(bare(draft.drawing), variants=variants)
    if claims.genre is None:
        is_open = claims.genre_basis != "option" and draft.role != "solution"
        return (is_open and _guessed(draft, timeout)) or unnamed
    genre = find_genre(claims.genre)
    if genre is None or draft.role == "solution":
        return replace(unnamed, genre=claims.genre, basis=claims.genre_basis)

    stated = stated_params(claims.rules or "", genre.form.params)
    reading = interpret(draft.with_params(stated | draft.drawing.board.params).drawing, genre.form)
    # A tag can be left over from the setter's last puzzle.
    if claims.genre_basis == "tag" and reading.leftovers:
        return _guessed(draft, timeout) or unnamed
    named = Identified(reading, genre.id, claims.genre_basis, variants)
    if timeout is None:
        return named
    named = _solved(genre, named, timeout)
    return (claims.genre_basis == "tag" and _is_refuted(named, draft) and _guessed(draft, timeout)) or named


def _solved(genre: Genre, named: Identified, timeout: float) -> Identified:
    reading, verdict = assume_params(genre, named.interpretation, named.variants, timeout) or (
        named.interpretation,
        genre.judge(named.interpretation.board, named.variants, timeout),
    )
    return replace(named, interpretation=reading, verdict=verdict)


def _is_refuted(named: Identified, draft: Draft) -> bool:
    verdict, reading = named.verdict, named.interpretation
    if verdict is None or verdict.status != "unique":
        return verdict is not None and verdict.status in ("multiple", "unsolvable", "invalid")
    printed = [moved(mark, reading.offset) for mark in draft.printed_solution or ()]
    return bool(printed and compare(reading.board, verdict.solution or (), printed))


def _guessed(draft: Draft, timeout: float | None) -> Identified | None:
    variants = tuple(sorted(set(draft.claims.variants)))
    guess = timeout is not None and guess_genre(draft.drawing, variants, draft.printed_solution, timeout)
    if not guess:
        return None
    names = next(names for names in genre_names() if names.id == guess.genre.id)
    if not set(variants_in_rules(names, draft.claims.rules or "")) <= set(variants):
        return None
    message = f"Nothing names the genre; of those tried, only {guess.genre.names[0]} has one solution."
    doubts = (Doubt(code=GENRE_GUESSED, message=message),)
    return Identified(guess.reading, guess.genre.id, "guess", variants, doubts, guess.verdict)
