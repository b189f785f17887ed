from pathlib import Path
from typing import Annotated

import typer

from ingest.archive.entry import Tally
from ingest.cli.report import print_problems, summary
from ingest.cli.terminal import count, plain


def merge(
    paths: Annotated[list[Path], typer.Argument(metavar="ARCHIVE...", help="The archives to take from.")],
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="ARCHIVE", help="The archive to add to; it is made if need be."
        ),
    ],
) -> None:
    """Join archives, with their crops and corrections.

    \b
    Example:
      puzzle-ingest merge laptop/ desktop/ -o all/
    """
    from ingest.archive.crosscheck import cross_check_archive
    from ingest.archive.merge import merge_into
    from ingest.archive.store import Archive

    others = [Archive(path) for path in paths]
    target = Archive.create(output)
    problems = []
    for other in others:
        merged = merge_into(target.folder, other.folder)
        cross_check_archive(target, merged.keys)
        problems += merged.problems
        taken = f"{count(merged.sources, 'source')} and {count(merged.corrections, 'correction')}"
        print(plain(f"{taken} from {other.folder.root}."))
    print_problems(problems)
    print(summary(Tally.of(target.entries(), [*target.problems(), *problems])))
    raise typer.Exit(1 if problems else 0)
