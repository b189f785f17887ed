"""What `extract -o` does and prints."""

from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

import typer

from ingest.archive.entry import Tally
from ingest.archive.store import Archive
from ingest.batch.collect import collect
from ingest.batch.inputs import Given
from ingest.batch.run import Workers
from ingest.cli.progress import watching
from ingest.cli.report import finish, print_problems, summary
from ingest.cli.terminal import count, note, plain
from ingest.pipeline.job import Options


def extract_to_archive(
    path: Path, inputs: Sequence[Given], options: Options, workers: Workers, *, force: bool, as_json: bool
) -> NoReturn:
    archive = Archive.create(path)
    try:
        with watching("Reading") as watcher:
            run = collect(archive, inputs, options, workers, watcher, force=force)
    except (KeyboardInterrupt, typer.Abort):
        note(f"Stopped. {path} is whole; the same command goes on from here.")
        raise KeyboardInterrupt from None
    for name, first in run.copies:
        note(f"{name} has the same bytes as {first}, and is kept once.")
    for name, key in run.changed:
        older = archive.folder.source_file(key)
        note(f"The archive has another {name} too. If this one replaces it, delete {older}.")

    if as_json:
        document = archive.document(run.filters)
        finish(document.but(problems=(*document.problems, *run.problems)), as_json=True)
    problems, tally = [*archive.problems(run.filters), *run.problems], Tally.of(archive.entries(run.filters))
    print_problems(problems)
    print(plain(f"{count(run.read, 'input')} read, {len(run.sources) - run.read:,} already in {path}."))
    print(summary(tally, len(problems)))
    if tally.to_review:
        print(plain(f"Review them with: puzzle-ingest review {path}"))
    raise typer.Exit(1 if problems else 0)
