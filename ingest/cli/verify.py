from pathlib import Path
from typing import Annotated

import typer

from ingest.batch.task import DEFAULT_MEMORY_MB, usable_cores
from ingest.cli.options import AsJson, Jobs, Memory, Scheduler, Timeout
from ingest.model.errors import InputError
from ingest.pipeline.job import DEFAULT_TIMEOUT


def verify(
    file: Annotated[
        str, typer.Argument(metavar="FILE.json|ARCHIVE", help="A document, - for stdin, or an archive.")
    ],
    as_json: AsJson = False,
    timeout: Timeout = DEFAULT_TIMEOUT,
    jobs: Jobs = None,
    memory: Memory = DEFAULT_MEMORY_MB,
    scheduler: Scheduler = None,
) -> None:
    """Solve the boards of a JSON document or an archive, and give each a fresh verdict.

    \b
    Examples:
      puzzle-ingest verify round1.json
      puzzle-ingest verify round1.json --timeout 60 --json > checked.json
      puzzle-ingest verify archive/
    """
    from ingest.archive.folder import MANIFEST
    from ingest.batch.documents import read_document
    from ingest.batch.inputs import STDIN, Given
    from ingest.batch.run import Workers, verify_all
    from ingest.cli.progress import watching
    from ingest.cli.report import finish
    from ingest.model.document import Document, Source

    given = Given.stdin() if file == STDIN else Given.file(Path(file))
    workers = Workers(jobs=jobs or usable_cores(), memory_mb=memory, scheduler=scheduler)
    if file != STDIN and (Path(file) / MANIFEST).exists():
        from ingest.cli.collecting import verify_archive

        verify_archive(Path(file), timeout, workers, as_json=as_json)
    try:
        document = read_document(given.load())
        with watching("Solving") as watcher:
            document = verify_all(document, timeout, workers, watcher)
    except InputError as error:
        document = Document.of_error(error, Source(input=given.name))
    finish(document, as_json=as_json)
