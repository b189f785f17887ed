"""Solve an archive's stored boards again, so that a new release's genres apply without the sources."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from ingest.archive.crosscheck import cross_check_archive
from ingest.archive.deciding import decide
from ingest.archive.decision import Decision
from ingest.archive.filters import Filters
from ingest.archive.folder import source_key
from ingest.archive.held import Held
from ingest.archive.judging import OPEN_VERDICTS, UNAUDITED, as_its_genre, judged_again, noticing_edits
from ingest.archive.sourcefile import Crop, SourceFile
from ingest.archive.sources import load_source, replace_source
from ingest.archive.store import Archive
from ingest.batch.run import Watcher, Workers
from ingest.batch.task import Failure, Runner, Task
from ingest.genres import find_genre
from ingest.model.document import Problem, Puzzle
from ingest.model.errors import InputError
from ingest.pipeline.job import Options, Spread


@dataclass(frozen=True)
class Rechecked:
    gained: list[str]  # the ids of puzzles that are newly verified
    lost: list[str]


def recheck(archive: Archive, timeout: float, workers: Workers, watcher: Watcher) -> Rechecked:
    """Each source is stored as soon as it is done."""
    before, sources = _verified(archive), archive.provenances()
    watcher.began(len(sources))
    with workers.start(timeout, watcher, trivial=False) as runner:
        for key, provenance in sources.items():
            if file := load_source(archive.folder, key):
                replace_source(archive.folder, file, _solved(archive, file, timeout, runner))
            watcher.advanced(provenance.input)
    cross_check_archive(archive, sources)
    waiting = archive.get_all(entry.id for entry in archive.entries(Filters(verdicts=OPEN_VERDICTS)))
    decide(archive, [held.id for held in waiting if held.decision.verdict], _renewed, timeout)
    after = _verified(archive)
    return Rechecked(sorted(after - before), sorted(before - after))


def _verified(archive: Archive) -> set[str]:
    return {entry.id for entry in archive.entries(Filters(verdicts=("verified",)))}


def _solved(archive: Archive, file: SourceFile, timeout: float, runner: Runner) -> SourceFile:
    entries: list[Puzzle | Problem] = [*file.puzzles, *file.problems]
    tasks: Iterator[Task[Puzzle | Problem]] = (
        partial(_again, entry, _crop(archive, file, entry), timeout) for entry in tuple(entries)
    )
    for number, outcome in runner.run(tasks):
        if not isinstance(outcome, Failure):
            entries[number] = outcome
    return file.but(
        puzzles=[entry for entry in entries if isinstance(entry, Puzzle)],
        problems=[entry for entry in entries if isinstance(entry, Problem)],
    )


def _crop(archive: Archive, file: SourceFile, entry: Puzzle | Problem) -> Crop | None:
    """Only of a grid whose reading was never checked."""
    if isinstance(entry, Problem) or "reading" in entry.checks or not entry.id or entry.id not in file.crops:
        return None
    path = archive.folder.crop_file(source_key(file.provenance.sha256), entry.id)
    return Crop(path.read_bytes(), file.crops[entry.id]) if path.is_file() else None


def _again(entry: Puzzle | Problem, crop: Crop | None, timeout: float, spread: Spread) -> Puzzle | Problem:
    if isinstance(entry, Puzzle):
        puzzle = judged_again(noticing_edits(entry, timeout), timeout)
        if crop and UNAUDITED in puzzle.doubts:
            from ingest.archive.auditing import audited  # it loads OpenCV

            with suppress(InputError, OSError):  # a damaged crop vouches for nothing
                return audited(puzzle, crop)
        return puzzle
    if not entry.source.url:
        return entry
    from ingest.pipeline.link_list import read_link

    # A link holds its whole puzzle, and this release may know its genre.
    outcome = read_link(entry.source.url, entry.source, Options(timeout=timeout))
    return outcome if isinstance(outcome, Puzzle) else entry


def _renewed(held: Held) -> Decision:
    decision = held.decision.but(verdict=None, fingerprint=None)
    if decision.board is None or not find_genre(held.puzzle.genre):
        return decision
    puzzle, _ = as_its_genre(held.puzzle)
    return decision if puzzle.board == held.puzzle.board else decision.with_board(puzzle, puzzle.doubts)
