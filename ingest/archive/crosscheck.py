"""What the sources of an archive tell of each other, whichever run brought each."""

from collections.abc import Collection
from functools import partial

from ingest.archive.deciding import decide
from ingest.archive.decision import Decision, wording_of
from ingest.archive.filters import Filters
from ingest.archive.held import Held
from ingest.archive.sources import revise_sources
from ingest.archive.store import Archive
from ingest.model.document import Doubt, Puzzle
from ingest.pipeline.extract import cross_check
from ingest.pipeline.job import DEFAULT_TIMEOUT


def cross_check_archive(archive: Archive, changed: Collection[str]) -> None:
    """After these sources have come or changed. Only those that can have a say are loaded."""
    strays = archive.keys_with_stray_solutions()
    concerned = {*changed, *strays} if strays else set()
    if strays.intersection(changed):
        concerned |= archive.keys_of_pages()
    revise_sources(archive.folder, sorted(concerned), cross_check)
    # Afterwards, since a solution that has just been paired clears its puzzle's words.
    revise_sources(archive.folder, sorted(archive.keys_sharing_wordings({*changed, *concerned})), cross_check)
    _share_confirmations(archive, changed)


def _share_confirmations(archive: Archive, keys: Collection[str]) -> None:
    """Words that a person has cleared are clear in later sources too, and one undo takes back all."""
    cleared: dict[tuple[object, ...], tuple[Doubt, Puzzle, str | None]] = {}
    for held in archive.get_all(archive.confirming_ids()):
        puzzle = held.puzzle
        for decision in held.correction.standing if held.correction else ():
            for doubt in set(decision.confirmed).intersection(held.decision.confirmed):
                cleared.setdefault((doubt, puzzle.genre, puzzle.variants), (doubt, puzzle, decision.made))
    for doubt, puzzle, made in cleared.values():
        sharing = sharing_wording(archive, doubt, puzzle, frozenset(keys))
        if ids := [held.id for held in sharing if not _took_back(held, doubt)]:
            decide(archive, ids, partial(_confirming, doubt), DEFAULT_TIMEOUT, made)


def _confirming(doubt: Doubt, held: Held) -> Decision:
    return held.decision.but(confirmed=(*held.decision.confirmed, doubt))


def _took_back(held: Held, doubt: Doubt) -> bool:
    return bool(held.correction and any(doubt in decision.confirmed for decision in held.correction.history))


def sharing_wording(
    archive: Archive, doubt: Doubt, puzzle: Puzzle, keys: frozenset[str] | None = None
) -> list[Held]:
    entries = archive.entries(
        Filters(genres=(puzzle.genre or "none",), doubts=(doubt.code,), source_keys=keys)
    )
    found = archive.get_all(entry.id for entry in entries if entry.variants == " ".join(puzzle.variants))
    return [held for held in found if wording_of(doubt) in map(wording_of, held.puzzle.doubts)]
