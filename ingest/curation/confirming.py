"""A guessed genre or a doubted wording is confirmed once, for all the puzzles that share it."""

from ingest.archive.crosscheck import sharing_wording
from ingest.archive.deciding import decide
from ingest.archive.decision import Decision, wording_of
from ingest.archive.filters import Filters
from ingest.archive.held import Held
from ingest.archive.store import Archive
from ingest.checks.solution import GENRE_GUESSED
from ingest.model.document import Doubt, Puzzle
from ingest.model.doubts import ABOUT_WORDING
from ingest.model.errors import InputError


def is_confirmable(doubt: Doubt) -> bool:
    return doubt.code == GENRE_GUESSED or doubt.code in ABOUT_WORDING


def sharing(archive: Archive, puzzle: Puzzle, doubt: Doubt) -> list[Held]:
    """A guess is shared by the puzzles that were taken for the same genre under the same heading, or none."""
    if doubt.code != GENRE_GUESSED:
        return sharing_wording(archive, doubt, puzzle)
    guessed = archive.entries(Filters(genres=(puzzle.genre or "none",), doubts=(GENRE_GUESSED,)))
    return [held for held in archive.get_all(e.id for e in guessed) if held.puzzle.heading == puzzle.heading]


def confirm(archive: Archive, puzzle_id: str, timeout: float, only: Doubt | None = None) -> list[str]:
    puzzle = archive.get(puzzle_id).puzzle
    doubts = [
        d for d in puzzle.doubts if is_confirmable(d) and (not only or wording_of(d) == wording_of(only))
    ]
    if not doubts:
        message = f"{puzzle.id} has no guessed genre and no doubted wording. To accept its board, approve it."
        raise InputError("nothing-to-confirm", message)
    sharers = {doubt: {held.id for held in sharing(archive, puzzle, doubt)} for doubt in doubts}

    def confirming(held: Held) -> Decision:
        decision = held.decision
        for doubt in (doubt for doubt in doubts if held.id in sharers[doubt]):
            if doubt.code == GENRE_GUESSED:
                decision = decision.but(details=decision.details | {"genre": puzzle.genre})
            else:
                decision = decision.but(confirmed=(*decision.confirmed, doubt))
        return decision

    return decide(archive, sorted(set().union(*sharers.values())), confirming, timeout)
