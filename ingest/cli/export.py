import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ingest.archive.entry import place
from ingest.archive.filters import Filters
from ingest.cli.filters import with_filters
from ingest.cli.report import print_problems
from ingest.cli.terminal import note
from ingest.model.document import Puzzle, Source
from ingest.model.errors import InputError


class Format(StrEnum):
    PENPA = "penpa"
    PUZZLINK = "puzzlink"
    SUDOKUPAD = "sudokupad"
    JSON = "json"
    JSONL = "jsonl"
    DENSE = "dense"
    CSV = "csv"
    SVG = "svg"
    HTML = "html"


@with_filters
def export(
    path: Annotated[
        Path, typer.Argument(metavar="ARCHIVE", help="An archive's folder, or a JSON or JSONL document.")
    ],
    to: Annotated[
        Format, typer.Option(metavar="FORMAT", case_sensitive=False, help=f"One of {', '.join(Format)}.")
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="PATH", help="A file, or a folder for svg and html."),
    ] = None,
    solutions: Annotated[bool, typer.Option("--solutions", help="Draw the solutions in svg.")] = False,
    title: Annotated[str, typer.Option(metavar="TEXT", help="The heading of html.")] = "Puzzles",
    ids: Annotated[
        bool, typer.Option("--ids", help="Put each puzzle's id, and whether it is verified, before its link.")
    ] = False,
    *,
    filters: Filters,
) -> None:
    """Write an archive's puzzles as links, data, pictures or a gallery, with their corrections applied.

    \b
    Examples:
      puzzle-ingest export archive/ --to puzzlink --genre akari
      puzzle-ingest export archive/ --to svg -o pictures/
      puzzle-ingest export archive/ --to html --verdict verified -o gallery.html
    """
    from ingest.batch.collect import as_archive
    from ingest.exports.formats import Export

    left_out = []

    def refused(puzzle: Puzzle, error: InputError) -> None:
        left_out.append(puzzle.id)
        where = ", ".join(filter(None, (place(puzzle.source or Source()), puzzle.label)))
        note(f"{puzzle.id} ({where}): {error.message} [{error.code}]")

    archive = as_archive(path)
    job = Export(
        archive=archive,
        filters=filters,
        format=to.value,
        solved=solutions,
        title=title,
        ids=ids,
        refused=refused,
    )
    if output is None or output == Path("-"):
        sys.stdout.buffer.writelines(job.pieces())
    else:
        job.save(output)
    damaged = [
        problem
        for problem in archive.problems(filters)
        if problem.code in ("damaged-archive-file", "bad-entry")
    ]
    print_problems(damaged)
    if not archive.entries(job.chosen):
        note("No puzzle was chosen. `puzzle-ingest list` takes the same filters.")
    raise typer.Exit(1 if left_out or damaged else 0)
