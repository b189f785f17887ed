"""Keep a puzzle as a person has edited it."""

from collections.abc import Iterable
from typing import Any

from ingest.archive.deciding import decide
from ingest.archive.decision import CREDITS, NOT_APPROVED, Decision
from ingest.archive.held import Held
from ingest.archive.store import Archive
from ingest.curation.details import DETAILS, read_details
from ingest.model.document import Puzzle
from ingest.model.errors import InputError


def check_unchanged(held: Held, revision: str | None) -> None:
    """`revision` is that of the puzzle when the person's copy was made."""
    if revision not in (None, held.revision):
        message = "This puzzle was changed elsewhere after you opened it. Nothing was overwritten."
        raise InputError("changed-meanwhile", message)


def save_puzzle(
    archive: Archive, puzzle_id: str, edited: Puzzle, *, approve: bool, revision: str | None, timeout: float
) -> list[str]:
    """No verdict is taken from `edited`. Unless it is approved, its board is kept only if it is new."""

    def change(held: Held) -> Decision:
        check_unchanged(held, revision)
        if approve:
            return approval(held, edited)
        decision = _with_details(held, edited, DETAILS).judged(held.reading, timeout)
        follows = decision.applied_to(held.reading, timeout)
        if follows.board == edited.board and _places_in_doubt(follows) <= _places_in_doubt(edited):
            return decision
        return decision.with_board(edited, tuple(dict.fromkeys((*edited.doubts, NOT_APPROVED))))

    return decide(archive, [puzzle_id], change, timeout)


def approval(held: Held, edited: Puzzle) -> Decision:
    return _with_details(held, edited, CREDITS).approving(edited)


def _with_details(held: Held, edited: Puzzle, names: Iterable[str]) -> Decision:
    changed: dict[str, Any] = {
        name: getattr(edited, name) for name in names if getattr(edited, name) != getattr(held.puzzle, name)
    }
    if "genre" in names and edited.genre_basis == "review" != held.puzzle.genre_basis:
        changed["genre"] = edited.genre  # the guess was chosen
    credits = {name: value for name, value in changed.items() if name in CREDITS}
    return held.decision.but(details=held.decision.details | changed | read_details(credits))


def _places_in_doubt(puzzle: Puzzle) -> set[object]:
    """The doubts that a person settles by editing a place, and not those that follow from the verdict."""
    return {doubt.at for doubt in puzzle.doubts if doubt.at and not doubt.code.endswith("-differs")}
