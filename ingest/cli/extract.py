from pathlib import Path
from typing import Annotated

import typer

from ingest.batch.task import DEFAULT_MEMORY_MB, usable_cores
from ingest.cli.options import AsJson, Genre, Jobs, Language, Memory, Resolve, Scheduler, Timeout, parse_pages
from ingest.cli.report import finish
from ingest.cli.terminal import note
from ingest.model.document import Document, Source
from ingest.model.errors import InputError
from ingest.pipeline.job import DEFAULT_TIMEOUT, Options

_SKIPPED_NAMES = 5


def extract(
    inputs: Annotated[
        list[str],
        typer.Argument(
            metavar="INPUT...",
            help="PDFs, pictures, links, files of links, folders, zip files, or - for stdin.",
        ),
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="ARCHIVE", help="Add to this archive, which is made if need be."
        ),
    ] = None,
    as_json: AsJson = False,
    genre: Genre = None,
    no_verify: Annotated[
        bool, typer.Option("--no-verify", help="Read the boards without solving them.")
    ] = False,
    pages: Annotated[
        str | None, typer.Option(metavar="2,4-6", help="Take grids from these pages only.")
    ] = None,
    password: Annotated[
        str | None, typer.Option(metavar="P", help="For locked PDFs. On a terminal you are asked for it.")
    ] = None,
    language: Language = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
    resolve: Resolve = False,
    debug: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", file_okay=False, help="Write each page here, with what was found drawn on it."
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Read again what the archive already has.")] = False,
    jobs: Jobs = None,
    memory: Memory = DEFAULT_MEMORY_MB,
    scheduler: Scheduler = None,
) -> None:
    """Read puzzles from booklets, pictures and links, and check each with the solver.

    \b
    Examples:
      puzzle-ingest extract round1.pdf
      puzzle-ingest extract round1.pdf --pages 2,4-6 --json > round1.json
      puzzle-ingest extract photo.jpg --genre sudoku
      puzzle-ingest extract 'https://puzz.link/p?akari/3/3/j4j'
      puzzle-ingest extract booklets/ links.xlsx -o archive/
    """
    from ingest.batch.inputs import find_inputs, no_inputs
    from ingest.batch.run import Workers, extract_all
    from ingest.cli.progress import watching

    if debug:
        _prepare_debug(debug, scheduler)
    options = Options(
        genre=genre,
        verify=not no_verify,
        pages=parse_pages(pages),
        password=password,
        timeout=timeout,
        resolve=resolve,
        language=language,
        debug=debug,
    )
    workers = Workers(jobs=jobs or usable_cores(), memory_mb=memory, scheduler=scheduler)
    found = find_inputs(inputs)
    if found.skipped:
        names = ", ".join(found.skipped[:_SKIPPED_NAMES])
        more = ", ..." if len(found.skipped) > _SKIPPED_NAMES else ""
        note(f"Skipped {len(found.skipped):,} that hold no pages or links: {names}{more}")
    try:
        if not found.inputs:
            raise no_inputs()
        if output:
            from ingest.cli.collecting import extract_to_archive

            extract_to_archive(output, found.inputs, options, workers, force=force, as_json=as_json)
        with watching("Reading") as watcher:
            document = extract_all(found.inputs, options, workers, watcher)
    except InputError as error:
        document = Document.of_error(error, Source())
    finish(document, as_json=as_json)


def _prepare_debug(folder: Path, scheduler: str | None) -> None:
    if scheduler:
        raise typer.BadParameter(
            "Its pages would stay on the cluster. Leave out --scheduler.", param_hint="--debug"
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise typer.BadParameter(f"It can't be made: {error.strerror}.", param_hint="--debug") from None
