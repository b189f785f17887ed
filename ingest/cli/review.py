from typing import Annotated

import typer

from ingest.archive.filters import Filters
from ingest.cli.filters import ArchivePath, with_filters
from ingest.cli.grids import Password
from ingest.cli.options import Resolve, Timeout
from ingest.cli.terminal import note
from ingest.pipeline.job import DEFAULT_TIMEOUT


@with_filters
def review(
    path: ArchivePath,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, show_default=False, help="By default any free one.")
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    timeout: Timeout = DEFAULT_TIMEOUT,
    password: Password = None,
    resolve: Resolve = False,
    *,
    filters: Filters,
) -> None:
    """Check and correct an archive's puzzles on a web page that only this computer can reach.

    \b
    Examples:
      puzzle-ingest review archive/
      puzzle-ingest review archive/ --source 2023 --port 8000 --no-browser
    """
    from ingest.archive.store import Archive
    from ingest.review.app import create_app
    from ingest.review.server import Server

    server = Server(create_app(Archive(path), filters, timeout, password=password, resolve=resolve), port)
    print(server.url, flush=True)
    note("The review page is at this address. Press Ctrl-C to stop.")
    if browser:
        server.open_browser()
    server.run()
