"""The commands that go back and forth among a person's decisions."""

from typing import Annotated

import typer

from ingest.cli.curating import Ids, OneId, curator_of, report
from ingest.cli.filters import ArchivePath
from ingest.cli.terminal import count, print_table
from ingest.pipeline.job import DEFAULT_TIMEOUT


def undo(path: ArchivePath, ids: Ids = None) -> None:
    """Take back the latest action, or the latest decision about these puzzles. Nothing is deleted."""
    report(path, curator_of(path).undo(*ids or ()), "taken back", way_back="redo")


def redo(path: ArchivePath, ids: Ids = None) -> None:
    """Do again what `undo` took back."""
    report(path, curator_of(path).redo(*ids or ()), "done again")


def history(
    path: ArchivePath,
    puzzle_id: OneId,
    number: Annotated[
        int | None, typer.Option("--restore", metavar="N", help="Decide again as this decision did.")
    ] = None,
) -> None:
    """List every decision that was ever made about a puzzle, or go back to one."""
    from ingest.archive.store import Archive
    from ingest.curation import history as decisions

    archive = Archive(path)
    if number is not None:
        report(path, decisions.restore(archive, puzzle_id, number, DEFAULT_TIMEOUT))
        return
    held = archive.get(puzzle_id)
    rows = [
        (
            str(number),
            (each.made or "")[:16].replace("T", " "),
            decisions.in_words(each),
            "stands" * (each == held.decision),
        )
        for number, each in enumerate(decisions.history(held), 1)
    ]
    print_table(("N", "When (UTC)", "Decision", ""), rows)
    print(f"{count(len(rows), 'decision')}.")
