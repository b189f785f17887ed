"""Name a genre from the clues alone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from ingest.checks.solution import compare
from ingest.genres import Genre, find_genre, genre_ids
from ingest.identify.assume import assume_params
from ingest.model.board import Mark
from ingest.model.document import Verdict
from ingest.model.drawing import Drawing
from ingest.notation.forms import Form
from ingest.notation.interpret import Interpretation, interpret, moved
from ingest.solver.program import OutOfTime, clock

# Seconds for each genre. Under its own rules nearly every published puzzle takes far less.
TRIAL_TIMEOUT = 1.0
# The rarer genres share a budget. Each gets a short turn before any gets a longer one.
_BUDGET, _TURNS = 1.5, (0.04, 0.3)
# These are tried first, and each in full. A rarer genre is named only where none of them has one solution.
_COMMON = frozenset(
    """akari aqre aquapelago aquarium araf balance-loop battleships castle-wall cave choco-banana country-road
    creek dominion domino-hunt double-choco easy-as-abc fillomino fourcells ghost-tren hashi heyawake hidato
    hitori inverse-lits japanese-sums kakuro kurodoko kurotto lits masyu midloop minesweeper mirror-universe
    moon-or-sun nanro nonogram norinori numberlink nurikabe nurimisaki pentominous ripple-effect sashigane
    shakashaka shikaku simple-loop skyscrapers slitherlink spiral-galaxies square-jam star-battle statue-park
    sudoku surf tapa tents tomtom tren triplets turf yajilin yin-yang""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class GuessedGenre:
    genre: Genre
    reading: Interpretation
    verdict: Verdict


def guess_genre(
    drawing: Drawing, variants: tuple[str, ...], printed: tuple[Mark, ...] | None, timeout: float
) -> GuessedGenre | None:
    """The one genre that explains every mark and has a unique solution. A printed solution breaks a tie."""
    if not drawing.board.marks:
        return None
    timeout = min(timeout, TRIAL_TIMEOUT)
    common = _fitting(drawing, variants, sorted(_COMMON))
    unique: list[GuessedGenre] = []
    # Once one agrees with the printed solution, the slow ones and those with other answers need no trial.
    likely = [(genre, reading) for genre, reading in common if _answers_as(genre, printed)]
    others = [(genre, reading) for genre, reading in common if not _answers_as(genre, printed)]
    for turn in (_TURNS[-1], 1.0) if printed else (1.0,):
        trials = [guess for entry in likely if (guess := _trial(*entry, variants, turn * timeout))]
        unique += [guess for guess in trials if guess.verdict.status == "unique"]
        if printed and any(_differences(guess, printed) == 0 for guess in unique):
            break
        likely = [(g.genre, g.reading) for g in trials if g.verdict.status == "timeout"] + others
    best = _best(unique, printed)
    if not best:
        rare = _fitting(drawing, variants, [genre for genre in genre_ids() if genre not in _COMMON])
        likely = [(genre, reading) for genre, reading in rare if _answers_as(genre, printed)]
        best = _best(list(_within_budget(likely or rare, variants, timeout)), printed)
    return best[0] if len(best) == 1 else None


def _best(unique: list[GuessedGenre], printed: tuple[Mark, ...] | None) -> list[GuessedGenre]:
    if not printed:
        return unique
    outcomes = [(guess, _differences(guess, printed)) for guess in unique]
    agreeing = [guess for guess, differences in outcomes if differences == 0]
    return agreeing or [guess for guess, differences in outcomes if differences is None]


def _within_budget(
    fitting: Sequence[tuple[Genre, Interpretation]], variants: tuple[str, ...], timeout: float
) -> Iterator[GuessedGenre]:
    """Those with one solution. The fewer genres share a clue form, the more it says that it fits."""
    sharing = Counter(genre.form for genre, _ in fitting)
    waiting = sorted(fitting, key=lambda entry: sharing[entry[0].form])
    deadline = clock() + _BUDGET * timeout
    for turn in _TURNS:
        slow = []
        for genre, reading in waiting:
            if clock() > deadline:
                return
            guess = _trial(genre, reading, variants, turn * timeout)
            if guess and guess.verdict.status == "unique":
                yield guess
            elif guess:
                slow.append((genre, reading))
        waiting = slow


def _trial(
    genre: Genre, reading: Interpretation, variants: tuple[str, ...], timeout: float
) -> GuessedGenre | None:
    """None if the board is no puzzle of this genre. That needs no reason, which `judge` would look for."""
    if assumed := assume_params(genre, reading, variants, timeout):
        return GuessedGenre(genre, *assumed)
    try:
        found = list(islice(genre.solutions(reading.board, variants, timeout), 2))
    except OutOfTime:
        return GuessedGenre(genre, reading, Verdict(status="timeout"))
    except (
        Exception
    ):  # it does not fit; or the rules have a fault, which must not cost another genre's puzzle
        return None
    is_unique = len(found) == 1 and (bool(found[0]) or genre.id in _COMMON)
    return (
        GuessedGenre(genre, reading, Verdict(status="unique", solution=tuple(found[0])))
        if is_unique
        else None
    )


def _fitting(
    drawing: Drawing, variants: tuple[str, ...], ids: Iterable[str]
) -> list[tuple[Genre, Interpretation]]:
    by_form: dict[Form, Interpretation | None] = {}
    fitting = []
    for genre in filter(None, map(find_genre, ids)):
        if not genre.knows(variants):
            continue
        form = genre.form_for(variants, drawing.board.grid)
        if form not in by_form:
            fits = _fits(form, interpret(Drawing(drawing.board), form))
            by_form[form] = interpret(drawing, form) if fits else None
        if reading := by_form[form]:
            fitting.append((genre, reading))
    return fitting


def _fits(form: Form, reading: Interpretation) -> bool:
    lacks_regions = form.borders is not None and form.borders.regions and not reading.board.of_kind("border")
    # Where a symbol may have a direction or none, a board with none is a puzzle of a plainer genre.
    turnable = any(None in clue.directions and any(clue.directions) for clue in form.symbols.values())
    lacks_directions = turnable and not any(mark.direction for mark in reading.board.marks)
    return bool(reading.board.marks) and not (reading.leftovers or lacks_regions or lacks_directions)


def _answers_as(genre: Genre, printed: tuple[Mark, ...] | None) -> bool:
    kinds = {mark.kind for mark in printed or ()}
    return (
        not kinds
        or any(kind in kinds for kind in genre.answer)
        or ("symbol" in kinds and _places_things(genre))
    )


def _places_things(genre: Genre) -> bool:
    return not set(genre.answer) <= {"shade", "line", "border", "text", "path"}


def _differences(guess: GuessedGenre, printed: tuple[Mark, ...]) -> int | None:
    marks = [moved(mark, guess.reading.offset) for mark in printed]
    places = compare(guess.reading.board, guess.verdict.solution or (), marks)
    return None if places is None else len(places)
