"""What `extract -o` and `verify ARCHIVE` do and print."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import typer

from ingest.archive.entry import Tally
from ingest.archive.store import Archive
from ingest.batch.collect import collect
from ingest.batch.inputs import Given
from ingest.batch.run import Watcher, Workers
from ingest.cli.progress import watching
from ingest.cli.report import finish, print_problems, summary
from ingest.cli.terminal import count, note, plain
from ingest.pipeline.job import Options


def extract_to_archive(
    path: Path, inputs: Sequence[Given], options: Options, workers: Workers, *, force: bool, as_json: bool
) -> NoReturn:
    archive = Archive.create(path)
    with _stoppable("Reading", path) as watcher:
        run = collect(archive, inputs, options, workers, watcher, force=force)
    for text in run.notes:
        note(text)
    if as_json:
        document = archive.document(run.filters)
        finish(document.but(problems=(*document.problems, *run.problems)), as_json=True)
    problems = [*archive.problems(run.filters), *run.problems]
    print_problems(problems)
    print(plain(f"{count(run.read, 'input')} read, {run.known:,} already in {path}."))
    _conclude(path, Tally.of(archive.entries(run.filters), problems))


def verify_archive(path: Path, timeout: float, workers: Workers, *, as_json: bool) -> NoReturn:
    from ingest.batch.recheck import recheck

    archive = Archive(path)
    with _stoppable("Solving", path) as watcher:
        outcome = recheck(archive, timeout, workers, watcher)
    if as_json:
        finish(archive.document(), as_json=True)
    problems = archive.problems()
    print_problems(problems)
    print(f"{len(outcome.gained):,} newly verified, {len(outcome.lost):,} no longer.")
    _conclude(path, Tally.of(archive.entries(), problems))


@contextmanager
def _stoppable(doing: str, path: Path) -> Iterator[Watcher]:
    try:
        with watching(doing) as watcher:
            yield watcher
    except (KeyboardInterrupt, typer.Abort):
        note(f"Stopped. {path} is whole; the same command goes on from here.")
        raise KeyboardInterrupt from None


def _conclude(path: Path, tally: Tally) -> NoReturn:
    print(summary(tally))
    if tally.to_review or (tally.problems and tally.announced > tally.puzzles):
        print(plain(f"Review them with: puzzle-ingest review {path}"))
    raise typer.Exit(1 if tally.problems else 0)
