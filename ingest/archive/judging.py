"""Judge a stored puzzle again, from its board and without its source."""

from dataclasses import replace

from ingest.checks.key import check_answer_key
from ingest.checks.solution import GENRE_GUESSED, PARAMS_ASSUMED, check_printed_solution
from ingest.genres import find_genre
from ingest.geometry import Point
from ingest.model.document import Doubt, Puzzle, Suggestion, Verdict
from ingest.model.doubts import ABOUT_WORDING
from ingest.model.drawing import Drawing
from ingest.notation.interpret import bare, interpret, moved, moved_point
from ingest.pipeline.identity import fingerprint
from ingest.pipeline.job import Options
from ingest.pipeline.puzzle import remake_puzzle
from ingest.pipeline.verify import verdict_for
from ingest.text.option import read_option
from ingest.text.reader import word_reader
from ingest.text.title import as_id
from ingest.variants import variant_ids

OPEN_VERDICTS = ("unsupported", "timeout", "error", "skipped")  # they say nothing of the board

# Doubts about how a board suits its genre, which another genre raises afresh if they still hold.
_OF_THE_GENRE = ("unused-mark", "coloured-clues", "other-grid")
_EDITED = Doubt(
    code="edited-by-hand",
    message="The stored board was changed after it was read. Compare it with the source, and approve it.",
)
UNAUDITED = Doubt(
    code="unaudited",
    message="An earlier release read this grid without checking the reading. Extract its file again, or "
    "compare it with the source and approve it.",
)


def as_its_genre(puzzle: Puzzle, *, keep_variants: bool = False) -> tuple[Puzzle, Point]:
    """Its words and all that is drawn, read under the puzzle's genre; and how far that moved the cells.

    The printed rules may add a variant, unless a person has just said which there are.
    """
    puzzle = puzzle.but(doubts=[doubt for doubt in puzzle.doubts if doubt.code not in _OF_THE_GENRE])
    if puzzle.role == "solution":
        return puzzle, (0, 0)
    board, genre = puzzle.board, find_genre(puzzle.genre)
    drawing = Drawing(board.but(marks=(*board.marks, *board.ignored), ignored=()))
    if genre and (puzzle.rules or puzzle.heading):
        worded = remake_puzzle(puzzle, drawing, Options(verify=False))
        doubts = [doubt for doubt in puzzle.doubts if doubt.code not in ABOUT_WORDING]
        doubts += [doubt for doubt in worded.doubts if doubt.code in ABOUT_WORDING]
        puzzle = puzzle.but(doubts=doubts, variants=(puzzle if keep_variants else worded).variants)
    read = (
        interpret(drawing, genre.form_for(puzzle.variants, board.grid))
        if genre
        else replace(bare(drawing), doubts=())
    )
    puzzle = shifted(puzzle, read.offset)
    known = {(doubt.code, doubt.at) for doubt in puzzle.doubts}
    fresh = [doubt for doubt in read.doubts if (doubt.code, doubt.at) not in known]
    kept = [doubt for doubt in puzzle.doubts if doubt.code != PARAMS_ASSUMED or read.board.params]
    return puzzle.but(board=read.board, doubts=(*kept, *fresh)), read.offset


def named(puzzle: Puzzle, genre: str | None, basis: str = "review") -> Puzzle:
    """A genre that a person gives is no guess."""
    doubts = [doubt for doubt in puzzle.doubts if doubt.code != GENRE_GUESSED]
    return puzzle.but(genre=genre, genre_basis=genre and basis, doubts=doubts)


def shifted(puzzle: Puzzle, offset: Point) -> Puzzle:
    """With all that it places on its board moved by `offset`. The board itself is left to the caller."""
    if offset == (0, 0):
        return puzzle
    printed, key = puzzle.printed_solution, puzzle.answer_key
    return puzzle.but(
        doubts=[_moved_doubt(doubt, offset) for doubt in puzzle.doubts],
        printed_solution=printed and [moved(mark, offset) for mark in printed],
        answer_key=key and key.but(lines=[line.but(at=moved_point(line.at, offset)) for line in key.lines]),
    )


def _moved_doubt(doubt: Doubt, offset: Point) -> Doubt:
    suggestions = [
        Suggestion(remove=s.remove and moved(s.remove, offset), add=s.add and moved(s.add, offset))
        for s in doubt.suggestions or ()
    ]
    return doubt.but(at=doubt.at and moved_point(doubt.at, offset), suggestions=suggestions or None)


def fingerprint_of(puzzle: Puzzle) -> str:
    return fingerprint(puzzle.genre, puzzle.variants, puzzle.board)


def with_verdict(puzzle: Puzzle, verdict: Verdict) -> Puzzle:
    """With its fingerprint, and with the source's own solution and key compared afresh."""
    judged = puzzle.but(verdict=verdict, fingerprint=fingerprint_of(puzzle))
    is_approved = puzzle.checks.get("review") == "pass"  # a person has overruled both
    return judged if is_approved else check_answer_key(check_printed_solution(judged))


def keeping_verdict(new: Puzzle, old: Puzzle) -> Puzzle:
    """A solver that gave up, or was not asked, takes nothing from what is known of the same board."""
    gave_up = new.verdict is None or new.verdict.status in ("timeout", "error", "skipped")
    is_same = (new.fingerprint, new.board, new.role) == (old.fingerprint, old.board, old.role)
    if gave_up and is_same and old.verdict and old.verdict.status not in OPEN_VERDICTS:
        return with_verdict(new, old.verdict) if new.fingerprint == fingerprint_of(new) else new
    return new


def judged_again(stored: Puzzle, timeout: float) -> Puzzle:
    """Under today's rules. A board that had none is first read as its genre's clues."""
    if stored.role == "solution":
        return stored
    puzzle, source = stored, stored.source
    if source and source.url and not source.bbox and not stored.board.of_kind("unknown"):
        puzzle = puzzle.but(checks={"reading": "pass", **puzzle.checks})  # a link is decoded, not seen
    was_open = stored.verdict is None or stored.verdict.status in OPEN_VERDICTS
    if stored.verdict and stored.verdict.status == "unsupported":
        puzzle = _in_todays_names(puzzle)
        puzzle = as_its_genre(puzzle)[0] if find_genre(puzzle.genre) else puzzle
    verdict = verdict_for(puzzle, timeout)
    if (verdict, puzzle.board) == (stored.verdict, stored.board):
        return puzzle.but(fingerprint=fingerprint_of(puzzle))
    puzzle = keeping_verdict(with_verdict(puzzle, verdict), stored)
    return unless_unaudited(puzzle) if was_open else puzzle


def _in_todays_names(puzzle: Puzzle) -> Puzzle:
    """A genre or variant that had no rules is stored under the name that its source gave it."""
    if not puzzle.genre or find_genre(puzzle.genre):
        return puzzle.but(variants=sorted(set(map(variant_called, puzzle.variants))))
    known = read_option(puzzle.genre)
    variants = sorted({*known.variants, *map(variant_called, puzzle.variants)})
    return puzzle.but(genre=known.genre, variants=variants) if find_genre(known.genre) else puzzle


def variant_called(name: str) -> str:
    """Its id. One that has no rules here takes its name for that."""
    ids = () if as_id(name) in variant_ids() else word_reader().names.variants.exactly(name)
    return ids[0] if len(ids) == 1 else as_id(name)


def unless_unaudited(puzzle: Puzzle) -> Puzzle:
    """For a board that has just become solvable. One solution alone is weak proof that a page was read
    rightly, and version 1.0 made no other check.
    """
    is_seen = puzzle.source is not None and puzzle.source.bbox is not None
    witnessed = "pass" in (puzzle.checks.get("printed-solution"), puzzle.checks.get("link"))
    is_unique = puzzle.verdict is not None and puzzle.verdict.status == "unique"
    if is_unique and is_seen and "reading" not in puzzle.checks and not witnessed:
        return puzzle.but(doubts=tuple(dict.fromkeys((*puzzle.doubts, UNAUDITED))))
    return puzzle


def noticing_edits(puzzle: Puzzle, timeout: float) -> Puzzle:
    """A stored puzzle that no longer has its fingerprint is judged again, and waits for a person."""
    if puzzle.verdict is None or puzzle.fingerprint == fingerprint_of(puzzle):
        return puzzle
    # A release that had no rules for the genre took the board as drawn.
    if puzzle.fingerprint == fingerprint(puzzle.genre, puzzle.variants, puzzle.board, as_drawn=True):
        return puzzle
    doubted = puzzle.but(doubts=tuple(dict.fromkeys((*puzzle.doubts, _EDITED))), checks={})
    return with_verdict(doubted, verdict_for(puzzle, timeout))
