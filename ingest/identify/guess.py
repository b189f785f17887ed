"""Name a genre from the clues alone."""

from collections.abc import Iterator
from dataclasses import dataclass

from ingest.checks.solution import compare
from ingest.genres import Genre, all_genres
from ingest.identify.assume import assume_params
from ingest.model.board import Mark
from ingest.model.document import Verdict
from ingest.model.drawing import Drawing
from ingest.notation.interpret import Interpretation, interpret, moved

# Seconds for each genre. Under its own rules nearly every published puzzle takes far less.
TRIAL_TIMEOUT = 1.0


@dataclass(frozen=True)
class Guess:
    genre: Genre
    reading: Interpretation
    verdict: Verdict


def guess_genre(
    drawing: Drawing, variants: tuple[str, ...], printed: tuple[Mark, ...] | None, timeout: float
) -> Guess | None:
    """The one genre that explains every mark and has a unique solution. A printed solution breaks a tie."""
    timeout = min(timeout, TRIAL_TIMEOUT)
    unique = []
    for genre, reading in _fitting(drawing, variants):
        reading, verdict = assume_params(genre, reading, variants, timeout) or (
            reading,
            genre.judge(reading.board, variants, timeout),
        )
        if verdict.status == "unique":
            unique.append(Guess(genre, reading, verdict))
    if printed:
        outcomes = [(guess, _differences(guess, printed)) for guess in unique]
        agreeing = [guess for guess, differences in outcomes if differences == 0]
        unique = agreeing or [guess for guess, differences in outcomes if differences is None]
    return unique[0] if len(unique) == 1 else None


def _fitting(drawing: Drawing, variants: tuple[str, ...]) -> Iterator[tuple[Genre, Interpretation]]:
    if drawing.board.grid != "square" or not drawing.board.marks:
        return
    for genre in all_genres():
        if set(variants) <= set(genre.variants) and _fits(
            genre, interpret(Drawing(drawing.board), genre.form)
        ):
            yield genre, interpret(drawing, genre.form)


def _fits(genre: Genre, reading: Interpretation) -> bool:
    borders = genre.form.borders
    lacks_regions = borders is not None and borders.regions and not reading.board.of_kind("border")
    # Where a symbol may have a direction or none, a board with none is a puzzle of a plainer genre.
    turnable = any(None in clue.directions and any(clue.directions) for clue in genre.form.symbols.values())
    lacks_directions = turnable and not any(mark.direction for mark in reading.board.marks)
    return bool(reading.board.marks) and not (reading.leftovers or lacks_regions or lacks_directions)


def _differences(guess: Guess, printed: tuple[Mark, ...]) -> int | None:
    marks = [moved(mark, guess.reading.offset) for mark in printed]
    places = compare(guess.reading.board, guess.verdict.solution or (), marks)
    return None if places is None else len(places)
