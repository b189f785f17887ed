"""The step that pages and links share: from a drawing and what its words say to a judged puzzle."""

from operator import mul
from typing import Any

from ingest.checks.solution import GENRE_GUESSED, check_printed_solution
from ingest.genres import Genre, find_genre, genre_names
from ingest.layout.naming import variants_in_rules
from ingest.model.board import Board
from ingest.model.document import Doubt, Puzzle, Source, Verdict
from ingest.model.doubts import reading_check
from ingest.model.drawing import Drawing
from ingest.notation.interpret import Interpretation, bare, interpret, moved, moved_point
from ingest.pipeline.assume import assume_params
from ingest.pipeline.guess import guess_genre
from ingest.pipeline.identity import fingerprint, occurrence_id
from ingest.pipeline.job import NO_GENRE, Options
from ingest.pipeline.repair import repair
from ingest.pipeline.verify import verdict_for

_NOT_VERIFIED = Verdict(status="skipped", reason="Not solved, because of --no-verify.")
_UNNAMED: dict[str, Any] = {"genre": None, "genre_basis": None}


def settle(drawing: Drawing, draft: Puzzle, options: Options) -> Puzzle:
    """`draft` holds all else that is known: source, role, label, a name, a printed solution."""
    if options.genre == NO_GENRE:
        return _judged(draft.model_copy(update={**_UNNAMED, "variants": ()}), bare(drawing), options)
    if options.genre:
        draft = draft.model_copy(update={"genre": options.genre, "genre_basis": "option"})
    if draft.role == "solution":
        return _judged(draft, bare(drawing), options)
    if draft.genre is None:
        return _guessed(drawing, draft, options) or _judged(draft, bare(drawing), options)

    genre = find_genre(draft.genre)
    if genre is None:
        return _judged(draft, bare(drawing), options)
    reading = interpret(drawing, genre.form)
    if draft.genre_basis != "tag":
        return _repaired(genre, _as_genre(genre, draft, reading, options), options)

    # A tag can be left over from the setter's last puzzle.
    unnamed = draft.model_copy(update=_UNNAMED)
    if reading.leftovers:
        return _guessed(drawing, unnamed, options) or _judged(unnamed, bare(drawing), options)
    tagged = _as_genre(genre, draft, reading, options)
    return (_is_refuted(tagged) and _guessed(drawing, unnamed, options)) or tagged


def _as_genre(genre: Genre, draft: Puzzle, reading: Interpretation, options: Options) -> Puzzle:
    assumed = options.verify and assume_params(genre, reading, draft.variants, options.timeout)
    reading, verdict = assumed or (reading, None)
    return _judged(draft, reading, options, verdict)


def _repaired(genre: Genre, puzzle: Puzzle, options: Options) -> Puzzle:
    mended = options.verify and repair(genre, puzzle, options.timeout)
    if not mended:
        return puzzle
    identity = fingerprint(mended.genre, mended.variants, mended.board)
    return check_printed_solution(mended.but(fingerprint=identity))


def _is_refuted(puzzle: Puzzle) -> bool:
    status = puzzle.verdict and puzzle.verdict.status
    return status in ("multiple", "unsolvable", "invalid") or "fail" in puzzle.checks.values()


def _guessed(drawing: Drawing, draft: Puzzle, options: Options) -> Puzzle | None:
    guess = options.verify and guess_genre(drawing, draft.variants, draft.printed_solution, options.timeout)
    if not guess or _rules_differ(guess.genre, draft):
        return None
    message = (
        f"Nothing names the genre; only {guess.genre.names[0]} has one solution. Pass --genre to confirm."
    )
    doubts = (*draft.doubts, Doubt(code=GENRE_GUESSED, message=message))
    named = draft.model_copy(update={"genre": guess.genre.id, "genre_basis": "guess", "doubts": doubts})
    return _judged(named, guess.reading, options, guess.verdict)


def _rules_differ(genre: Genre, draft: Puzzle) -> bool:
    names = next(names for names in genre_names() if names.id == genre.id)
    return not set(variants_in_rules(names, draft.rules or "")) <= set(draft.variants)


def _judged(
    draft: Puzzle, reading: Interpretation, options: Options, verdict: Verdict | None = None
) -> Puzzle:
    board = reading.board
    unexplained = reading.leftovers or board.of_kind("unknown")
    variants = tuple(sorted(set(draft.variants)))
    puzzle = _realigned(draft, reading).model_copy(
        update={
            "id": draft.id or occurrence_id(draft.source or Source()),
            "fingerprint": fingerprint(draft.genre, variants, board),
            "variants": variants,
            "board": board,
            "doubts": tuple(dict.fromkeys((*draft.doubts, *reading.doubts))),
            "checks": {
                "ink": "fail" if unexplained else "pass",
                "reading": reading_check(doubt.code for doubt in reading.doubts),
                "printed-solution": "absent",
                "answer-key": draft.checks.get("answer-key", "absent"),
                "link": draft.checks.get("link", "absent"),
            },
        }
    )
    verdict = verdict or (verdict_for(puzzle, options.timeout) if options.verify else _NOT_VERIFIED)
    return check_printed_solution(puzzle.model_copy(update={"verdict": verdict}))


def _realigned(draft: Puzzle, reading: Interpretation) -> Puzzle:
    """What the draft places on the drawing, moved to a playing area that turned out to be another."""
    offset, drawn, board = reading.offset, draft.board, reading.board
    if offset == (0, 0) and (drawn.rows, drawn.cols) == (board.rows, board.cols):
        return draft
    key = draft.answer_key
    return draft.but(
        source=draft.source and _recropped(draft.source, drawn, reading),
        printed_solution=draft.printed_solution and [moved(mark, offset) for mark in draft.printed_solution],
        answer_key=key and key.but(lines=[line.but(at=moved_point(line.at, offset)) for line in key.lines]),
    )


def _recropped(source: Source, drawn: Board, reading: Interpretation) -> Source:
    if not source.bbox:
        return source
    x0, top, x1, bottom = source.bbox
    outline = source.corners or ((x0, top), (x1, top), (x1, bottom), (x0, bottom))
    before, after = drawn.geometry(), reading.board.geometry()

    def on_page(row: int, col: int) -> tuple[float, float]:
        v, u = (row - reading.offset[0]) / before.rows, (col - reading.offset[1]) / before.cols
        weights = (1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v
        x, y = (sum(map(mul, weights, axis)) for axis in zip(*outline, strict=True))
        return round(x, 1), round(y, 1)

    corners = [on_page(0, 0), on_page(0, after.cols), on_page(after.rows, after.cols), on_page(after.rows, 0)]
    xs, ys = zip(*corners, strict=True)
    return source.but(bbox=(min(xs), min(ys), max(xs), max(ys)), corners=source.corners and corners)
