"""The step that pages and links share: from a draft to a judged puzzle."""

from dataclasses import replace
from operator import mul
from typing import Any, cast

from ingest.checks.cage_sums import check_cage_sums
from ingest.checks.solution import check_printed_solution
from ingest.genres import find_genre
from ingest.identify.genre import Identified, identify, with_genre
from ingest.model.board import Board
from ingest.model.claims import Claims, Role
from ingest.model.document import AnswerKey, Puzzle, Source, Verdict
from ingest.model.doubts import reading_check
from ingest.model.draft import Draft
from ingest.model.drawing import Drawing
from ingest.notation.interpret import Interpretation, moved, moved_point
from ingest.pipeline.identity import fingerprint, occurrence_id
from ingest.pipeline.job import Options
from ingest.pipeline.margin import loose_ends
from ingest.pipeline.repair import repair
from ingest.pipeline.verify import verdict_for
from ingest.text.reader import word_reader

_NOT_VERIFIED = Verdict(status="skipped", reason="Not solved, because of --no-verify.")
# What a puzzle takes from the words as it stands.
_AS_PRINTED = ("heading", "label", "points", "title", "author", "date", "rules")
# What reading a drawing again can change.
_REMADE = (
    *("fingerprint", "genre", "genre_basis", "variants", "source", "board"),
    *("verdict", "printed_solution", "checks", "doubts", "cleared_words"),
)


def make_puzzle(draft: Draft, options: Options) -> Puzzle:
    # What stands beside a grid speaks of that grid; the words may speak of several.
    draft = draft.with_params(draft.claims.params | draft.drawing.board.params)
    draft = replace(draft, claims=with_genre(draft.claims, options.genre))
    identified = identify(draft, options.timeout if options.verify else None)
    puzzle = _puzzle(draft, identified)
    verdict = identified.verdict or (
        verdict_for(puzzle, options.timeout) if options.verify else _NOT_VERIFIED
    )
    puzzle = puzzle.model_copy(update={"verdict": verdict})
    return check_printed_solution(check_cage_sums(_repaired(puzzle, options)))


def remake_puzzle(puzzle: Puzzle, drawing: Drawing, options: Options) -> Puzzle:
    """A stored puzzle read again from its drawing and its words, perhaps under another genre."""
    named = word_reader().heading(puzzle.heading or puzzle.title or "").named
    is_its_name = named and named.genre == puzzle.genre and puzzle.genre_basis != "title"
    claims = Claims(
        leftover=named.leftover if named and is_its_name else None,
        **_fields(puzzle, ("genre", "genre_basis", "variants", *_AS_PRINTED)),
    )
    draft = Draft(
        drawing, puzzle.source or Source(), claims, cast(Role, puzzle.role), puzzle.printed_solution
    )
    made = make_puzzle(draft, options)
    return puzzle.model_copy(update={"id": puzzle.id or made.id, **_fields(made, _REMADE)})


def _fields(holder: Puzzle | Claims, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(holder, name) for name in names}


def _puzzle(draft: Draft, identified: Identified) -> Puzzle:
    """What the source places on the drawing moves to the playing area, which may turn out to be another."""
    claims, reading = draft.claims, identified.interpretation
    board, offset = reading.board, reading.offset
    beside, unread = loose_ends(draft.drawing, board)
    key = AnswerKey(
        instructions=claims.key_instructions,
        lines=tuple(line.but(at=moved_point(line.at, offset)) for line in draft.drawing.key_lines),
        printed=claims.printed_key,
    )
    return Puzzle(
        id=occurrence_id(draft.source),
        fingerprint=fingerprint(identified.genre, identified.variants, board),
        genre=identified.genre,
        genre_basis=identified.basis,
        variants=identified.variants,
        role=draft.role,
        **_fields(claims, _AS_PRINTED),
        beside=beside or None,
        tags=claims.tags or None,
        links=claims.links or None,
        source=_recropped(draft.source, draft.drawing.board, reading),
        board=board,
        printed_solution=draft.printed_solution and tuple(moved(m, offset) for m in draft.printed_solution),
        answer_key=key if key != AnswerKey() else None,
        doubts=tuple(dict.fromkeys((*claims.doubts, *identified.doubts, *reading.doubts, *unread))),
        checks={
            "ink": "fail" if reading.leftovers or board.of_kind("unknown") else "pass",
            "reading": reading_check(doubt.code for doubt in (*reading.doubts, *unread)),
            "printed-solution": "absent",
            "answer-key": "absent",
            "link": "pass" if draft.source.url else "absent",
        },
    )


def _repaired(puzzle: Puzzle, options: Options) -> Puzzle:
    genre = find_genre(puzzle.genre)
    mended = genre and puzzle.genre_basis != "tag" and repair(genre, puzzle, options.timeout)
    if not mended:
        return puzzle
    return mended.but(fingerprint=fingerprint(mended.genre, mended.variants, mended.board))


def _recropped(source: Source, drawn: Board, reading: Interpretation) -> Source:
    is_same = reading.offset == (0, 0) and (drawn.rows, drawn.cols) == (
        reading.board.rows,
        reading.board.cols,
    )
    if is_same or not source.bbox:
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
