"""The rules that a grid is read under."""

from dataclasses import dataclass, replace

from ingest.checks.solution import GENRE_GUESSED, compare
from ingest.checks.wording import wording_doubt
from ingest.genres import Genre, find_genre
from ingest.identify.assume import assume_params
from ingest.identify.constrained import SUDOKU, has_constraints
from ingest.identify.guess import guess_genre
from ingest.identify.variants import Changes, find_changes, implied_by_failure, share_unexplained
from ingest.model.claims import NO_GENRE, UNKNOWN_VARIANT, Claims
from ingest.model.document import Doubt, Verdict
from ingest.model.draft import Draft
from ingest.notation.interpret import Interpretation, bare, interpret, moved
from ingest.params import stated_params
from ingest.text.option import read_option

_MOSTLY = 0.66


@dataclass(frozen=True)
class Identified:
    """A drawing under the rules that it is taken to have."""

    interpretation: Interpretation
    genre: str | None = None
    basis: str | None = None
    variants: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()  # about those rules
    verdict: Verdict | None = None  # if it had to be solved to tell


def with_genre(claims: Claims, option: str | None) -> Claims:
    """The user's word goes before the source's, but takes no variant away."""
    if option is None:
        # "Canal View" is no variant of View, if its rules are quite others.
        is_other = claims.own_name and claims.genre != SUDOKU and share_unexplained(claims) > _MOSTLY
        return _by_own_name(claims) if is_other else claims
    chosen = read_option(option)
    if chosen.genre == NO_GENRE:
        return replace(claims, genre=None, genre_basis="option", variants=(), leftover=None, own_name=None)
    variants = tuple(sorted({*claims.variants, *chosen.variants}))
    claims = replace(claims, rules_judged=claims.rules_judged and claims.genre == chosen.genre)
    leftover = (
        claims.leftover
        if claims.genre == chosen.genre and not (claims.is_scanned or chosen.variants)
        else None
    )
    return replace(
        claims, genre=chosen.genre, genre_basis="option", variants=variants, leftover=leftover, own_name=None
    )


def _by_own_name(claims: Claims) -> Claims:
    return replace(claims, genre=claims.own_name, leftover=None, own_name=None)


def identify(draft: Draft, timeout: float | None) -> Identified:
    """With no `timeout`, nothing is solved and so nothing is guessed."""
    claims, genre = draft.claims, find_genre(draft.claims.genre)
    is_constrained = genre is not None and draft.role != "solution" and has_constraints(genre, draft)
    # A Sudoku's sentences are judged one by one, along with its shapes.
    worded = replace(claims, rules=None) if is_constrained and claims.genre == SUDOKU else claims
    changes = find_changes(worded, genre, draft.drawing.board)
    unnamed = Identified(bare(draft.drawing), variants=changes.variants)
    if claims.genre is None:
        is_open = claims.genre_basis != "option" and draft.role != "solution"
        return (is_open and (_guessed(draft, timeout) or _guessed_sudoku(draft, timeout))) or unnamed
    if genre is None or draft.role == "solution":
        return replace(unnamed, genre=claims.genre, basis=claims.genre_basis)

    named = (
        _with_constraints(genre, changes, draft, timeout) if is_constrained else _under(genre, changes, draft)
    )
    # A tag can be left over from the setter's last puzzle.
    if claims.genre_basis == "tag" and named.interpretation.leftovers:
        return _guessed(draft, timeout) or unnamed
    if timeout is None:
        return named
    named = named if named.verdict else _solved(genre, named, timeout)
    has_failed = named.verdict is not None and named.verdict.status not in ("unique", "timeout", "error")
    if (
        has_failed
        and claims.own_name
        and genre.id != SUDOKU  # whatever stands before that name, it is a Sudoku
        and named.doubts
        and (not claims.leftover or share_unexplained(claims) >= 0.5)
    ):
        return identify(replace(draft, claims=_by_own_name(claims)), timeout)
    if has_failed and genre.knows(named.variants):
        named = _with_implied_variant(genre, named, draft, timeout)
    return (claims.genre_basis == "tag" and _is_refuted(named, draft) and _guessed(draft, timeout)) or named


def _with_constraints(genre: Genre, changes: Changes, draft: Draft, timeout: float | None) -> Identified:
    """The first reading stands, unless it fails and a guess makes a puzzle that needs it."""
    from ingest.identify.sudoku import Meanings, readings, unclaimed_ink
    from ingest.identify.sudoku.tints import without_tints

    def under(reading: Meanings) -> Identified:
        named = _under(genre, reading.changes, replace(draft, drawing=reading.drawing))
        # A link has no stray ink, so a mark that no rule claims tells of another rule.
        is_custom = named.basis == "link" and bool(named.interpretation.leftovers)
        variants = tuple(sorted({*named.variants, *[UNKNOWN_VARIANT] * is_custom}))
        doubts = (*named.doubts, *reading.doubts)
        if draft.source.url is None and named.interpretation.leftovers and not doubts:
            doubts = unclaimed_ink(variants)
        named = replace(named, variants=variants, doubts=doubts)
        return named if timeout is None else _solved(genre, named, timeout)

    def is_sound(named: Identified) -> bool:
        return bool(named.verdict and named.verdict.status == "unique") and not _is_refuted(named, draft)

    def is_needed() -> bool:
        """Stray ink may happen to fit a rule, on a puzzle that is whole without it."""
        left = first.interpretation
        without = left.board.but(marks=[mark for mark in left.board.marks if mark not in left.leftovers])
        known = set(first.variants) - {UNKNOWN_VARIANT}
        return not left.leftovers or genre.judge(without, known, timeout or 0).status != "unique"

    every = readings(genre, draft, changes)
    first = under(next(every))
    if first.verdict is None or first.verdict.status == "timeout" or is_sound(first):
        return first
    if not first.variants and (untinted := without_tints(draft)):
        plain = under(next(readings(genre, untinted, changes)))
        if is_sound(plain):
            return plain
    guess = next(filter(is_sound, map(under, every)), None)
    return guess if guess and is_needed() else first


def _guessed_sudoku(draft: Draft, timeout: float | None) -> Identified | None:
    """Cages, thermometers and the like, on a square grid with as many regions as rows."""
    board, genre = draft.drawing.board, find_genre(SUDOKU)
    regions = board.geometry().regions({mark.spot for mark in board.of_kind("border")})
    if timeout is None or genre is None or not 1 < len(regions) == board.rows == board.cols:
        return None
    named = identify(draft.claiming(genre=SUDOKU, genre_basis="guess", leftover=None), timeout)
    if not (named.variants and named.verdict and named.verdict.status == "unique"):
        return None
    doubt = Doubt(code=GENRE_GUESSED, message="Nothing names the genre, but as a Sudoku it has one solution.")
    return replace(named, doubts=(doubt, *named.doubts))


def _under(genre: Genre, changes: Changes, draft: Draft) -> Identified:
    form = genre.form_for(changes.variants, draft.drawing.board.grid)
    stated = (
        stated_params(draft.claims.rules or "", form.params) if draft.claims.genre_basis != "link" else {}
    )
    drawing = draft.with_params(stated | draft.drawing.board.params).drawing
    doubts = tuple(map(wording_doubt, changes.leftover))
    return Identified(interpret(drawing, form), genre.id, draft.claims.genre_basis, changes.variants, doubts)


def _solved(genre: Genre, named: Identified, timeout: float) -> Identified:
    reading, verdict = assume_params(genre, named.interpretation, named.variants, timeout) or (
        named.interpretation,
        genre.judge(named.interpretation.board, named.variants, timeout),
    )
    return replace(named, interpretation=reading, verdict=verdict)


def _with_implied_variant(genre: Genre, named: Identified, draft: Draft, timeout: float) -> Identified:
    implied = named.verdict and implied_by_failure(
        draft.claims, genre, named.verdict, is_link=bool(draft.source.url)
    )
    if not implied:
        return named
    varied = _solved(genre, replace(named, variants=tuple(sorted({*named.variants, implied}))), timeout)
    return named if varied.verdict and varied.verdict.status == "invalid" else varied


def _is_refuted(named: Identified, draft: Draft) -> bool:
    verdict, reading = named.verdict, named.interpretation
    if verdict is None or verdict.status != "unique":
        return verdict is not None and verdict.status in ("multiple", "unsolvable", "invalid")
    printed = [moved(mark, reading.offset) for mark in draft.printed_solution or ()]
    return bool(printed and compare(reading.board, verdict.solution or (), printed))


def _guessed(draft: Draft, timeout: float | None) -> Identified | None:
    claims = replace(draft.claims, leftover=None)
    variants = find_changes(claims, None, draft.drawing.board).variants
    guess = timeout is not None and guess_genre(draft.drawing, variants, draft.printed_solution, timeout)
    if not guess or (changes := find_changes(claims, guess.genre, draft.drawing.board)).variants != variants:
        return None
    message = f"Nothing names the genre; of those tried, only {guess.genre.names[0]} has one solution."
    doubts = (Doubt(code=GENRE_GUESSED, message=message), *map(wording_doubt, changes.leftover))
    return Identified(guess.reading, guess.genre.id, "guess", variants, doubts, guess.verdict)
